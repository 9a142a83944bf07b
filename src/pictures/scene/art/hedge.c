// A leafy bush.
#include "scene/art/art.h"

// clang-format off
static const Dab bush[] = {
    {'L', '-', -20, 22, 20, 22, 28}, {'L', '-', -22, -12, 22, -12, 27},
    {'L', 'x', -21, 14, 21, 14, 26}, {'L', 'x', -22, -16, -22, -16, 24},
    {'L', 'x', 22, -16, 22, -16, 24}, {'L', 'x', 0, -24, 0, -24, 25},
    {'L', '+', -24, -20, -16, -26, 4}, {'L', '+', 8, -28, 16, -24, 4},
    {'L', '-', -22, 12, -12, 18, 4}, {'L', '-', 12, 6, 22, 0, 4}, {'L', '-', -4, -8, 2, -4, 4},
};
// clang-format on

static void draw(const Stage *stage, const Figure *figure) {
    Figure green = *figure;
    green.colour = is_light(stage->look->field) ? 0x2F8F46 : 0x2E7D3E;
    DRAW_DABS(stage, &green, bush);
}

// clang-format off
const Art hedge_art = {
    draw,
    .sprite =
        "..g.gg.g.."
        ".gggg#ggg."
        "gg#gggg#gg"
        ".gggg#ggg."
        "gg#ggggggg"
        "ggggg#g#gg"
        ".g#gggggg."
        "..ggddgg.."
        "....dd...."
        "...dddd...",
    .lcd = ".x.x." "xxxxx" "x.x.x" "xxxxx" "..x..",
    .tune = {{{60, 120, 2400, 3600, 0.14F, NOISE},
              {170, 160, 3000, 1800, 0.12F, NOISE}}},
};
// clang-format on
