// A crate, and the mark that it is pushed to.
#include "scene/art/art.h"

// clang-format off
static const Dab crate[] = {
    {'B', 'd', -43, -43, 43, 43, 8}, {'B', 'b', -37, -37, 37, 37, 4},
    {'B', 'd', -27, -27, 27, 27, 0}, {'L', 'b', -26, -26, 26, 26, 7}, {'L', 'b', -26, 26, 26, -26, 7},
};

static const Dab corner[] = {
    {'L', 'x', 40, -40, 20, -40, 5}, {'L', 'x', 40, -40, 40, -20, 5},
};

static const Dab target[] = {
    {'O', 'x', 0, 0, 7, 0, 19}, {'L', 'x', 0, 0, 0, 0, 7},
};
// clang-format on

static void draw_crate(const Stage *stage, const Figure *figure) {
    DRAW_DABS(stage, figure, crate);
}

static void draw_mark(const Stage *stage, const Figure *figure) {
    DRAW_DABS(stage, figure, target);
    for (Figure turned = *figure; turned.facing < DIR_NONE; turned.facing++)
        DRAW_DABS(stage, &turned, corner);
}

// clang-format off
const Art crate_art = {
    draw_crate,
    .sprite =
        "bbbbbbbbbb"
        "bbddddddbb"
        "bdbddddbdb"
        "bddbddbddb"
        "bdddbbdddb"
        "bdddbbdddb"
        "bddbddbddb"
        "bdbddddbdb"
        "bbddddddbb"
        "bbbbbbbbbb",
    .lcd = "xxxxx" "xx..x" "x.x.x" "x..xx" "xxxxx",
    .tune = {{{0, 110, 700, 400, 0.2F, NOISE},
              {0, 90, 131, 110, 0.3F, 0.4F}}},
    .burst = BURST_SPLINTERS,
};

const Art mark_art = {
    draw_mark, .breathes = true,
    .sprite =
        "xxx....xxx"
        "x........x"
        "x........x"
        "....xx...."
        "...x++x..."
        "...x++x..."
        "....xx...."
        "x........x"
        "x........x"
        "xxx....xxx",
    .lcd = "xx.xx" "x...x" "..x.." "x...x" "xx.xx",
    .tune = {{{0, 90, 392, 392, 0.3F, 0.2F},
              {70, 90, 523, 523, 0.3F, 0.2F},
              {140, 200, 784, 784, 0.28F, 0.1F}}},
};
// clang-format on
