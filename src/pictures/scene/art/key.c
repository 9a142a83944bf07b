// A key, and the chest that it opens. The two share a colour.
#include "scene/art/art.h"

// clang-format off
static const Dab key[] = {
    {'O', '-', -22, 3, 16, 0, 17}, {'L', '-', -4, 3, 40, 3, 8}, {'L', '-', 36, 3, 36, 23, 7},
    {'L', '-', 20, 3, 20, 19, 7}, {'O', 'x', -22, -1, 12, 0, 17},
    {'L', 'x', -4, -1, 40, -1, 6}, {'L', 'x', 36, -1, 36, 19, 5}, {'L', 'x', 20, -1, 20, 15, 5},
    {'L', '+', -33, -11, -27, -16, 3}, {'L', '+', 4, -3, 30, -3, 2},
};

static const Dab chest[] = {
    {'B', 'd', -45, -38, 45, 40, 16}, {'B', 'd', -45, 0, 45, 40, 5},
    {'B', 'b', -39, -32, 39, -8, 11}, {'B', 'b', -39, 0, 39, 33, 2},
    {'B', 'x', -32, -38, -20, 40, 2}, {'B', 'x', 20, -38, 32, 40, 2},
    {'B', '-', -14, -17, 14, 18, 7}, {'B', '+', -11, -15, 11, 14, 5},
    {'L', '#', 0, -4, 0, -4, 5}, {'L', '#', 0, -2, 0, 7, 2},
};
// clang-format on

static void draw_key(const Stage *stage, const Figure *figure) {
    Figure bobbing = *figure;
    bobbing.at.y += figure->size * 0.05F * (stage_wave(stage, 10) - 1);
    DRAW_DABS(stage, &bobbing, key);
}

static void draw_chest(const Stage *stage, const Figure *figure) {
    DRAW_DABS(stage, figure, chest);
}

// clang-format off
const Art key_art = {
    draw_key, .has_shadow = true,
    .sprite =
        ".........."
        ".........."
        ".++x......"
        "+x.xx....."
        "x...x++++x"
        "x...xxxxxx"
        "xx.xx..x.x"
        ".xxx...x.x"
        ".........."
        "..........",
    .lcd = ".xxx." ".x.x." ".xxx." "..x.." "..xx.",
    .tune = {{{0, 70, 1568, 1568, 0.22F, 0.2F},
              {60, 140, 2093, 2093, 0.2F, 0.2F}}},
};

const Art chest_art = {
    draw_chest, .has_shadow = true,
    .sprite =
        ".........."
        ".dxddddxd."
        "dbxbbbbxbd"
        "dbxbbbbxbd"
        "ddxd++dxdd"
        "dbxb+#bxbd"
        "dbxb++bxbd"
        "dbxbbbbxbd"
        "ddxddddxdd"
        "..........",
    .lcd = ".xxx." "x...x" "xxxxx" "xx.xx" "xxxxx",
    .tune = {{{120, 130, 147, 220, 0.25F, 0.5F},
              {240, 120, 659, 659, 0.22F, 0.1F},
              {320, 260, 988, 988, 0.22F, 0.1F}}},
};
// clang-format on
