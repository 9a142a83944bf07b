// A fork and an empty plate, which stand beside the meter.
#include "scene/art/art.h"

// clang-format off
static const Dab setting[] = {
    {'O', 'x', 16, 0, 8, 0, 29}, {'O', 'x', 16, 0, 3, 0, 15},
    {'L', 'x', -34, -6, -34, 36, 4}, {'L', 'x', -43, -8, -25, -8, 4},
    {'L', 'x', -44, -34, -44, -10, 3}, {'L', 'x', -34, -34, -34, -10, 3}, {'L', 'x', -24, -34, -24, -10, 3},
};
// clang-format on

static void draw(const Stage *stage, const Figure *figure) {
    DRAW_DABS(stage, figure, setting);
}

// clang-format off
const Art hunger_art = {
    draw,
    .sprite =
        "x.x.x...x."
        "x.x.x..xx."
        "x.x.x..xx."
        "xxxxx..xx."
        ".xxx...xx."
        "..x....xx."
        "..x.....x."
        "..x.....x."
        "..x.....x."
        "..x.....x.",
    .lcd = "x.x.x" "x.x.x" "xxxxx" "..x.." "..x..",
    .tune = {{{0, 160, 147, 98, 0.35F, 0.6F},
              {140, 260, 123, 73, 0.35F, 0.6F}}},
};
// clang-format on
