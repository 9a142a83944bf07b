// A deck of planks, with a post at each corner that shows beside a body.
#include "scene/art/art.h"

// clang-format off
static const Dab deck[] = {
    {'B', 'd', -50, -50, 50, 50, 10}, {'B', 'b', -44, -44, 44, 44, 6},
    {'L', 'd', -40, -15, 40, -15, 1}, {'L', 'd', -40, 15, 40, 15, 1},
    {'L', 'd', -15, -40, -15, 40, 1}, {'L', 'd', 15, -40, 15, 40, 1},
};

static const Dab corner[] = {
    {'L', '-', 45, -45, 45, -45, 14}, {'L', 'x', 45, -45, 45, -45, 11}, {'L', '+', 45, -45, 45, -45, 4},
};
// clang-format on

static void draw(const Stage *stage, const Figure *figure) {
    DRAW_DABS(stage, figure, deck);
    for (Figure post = *figure; post.facing < DIR_NONE; post.facing++)
        DRAW_DABS(stage, &post, corner);
}

// clang-format off
const Art bridge_art = {
    draw,
    .sprite =
        "xx.bbbb.xx"
        "xx.dddd.xx"
        "..dbbbbd.."
        "bdbbbbbbdb"
        "bdbbbbbbdb"
        "bdbbbbbbdb"
        "bdbbbbbbdb"
        "..dbbbbd.."
        "xx.dddd.xx"
        "xx.bbbb.xx",
    .lcd = "xx.xx" "x...x" "....." "x...x" "xx.xx",
    .tune = {{{0, 60, 262, 247, 0.3F, 0.3F},
              {70, 60, 330, 311, 0.3F, 0.3F},
              {140, 90, 392, 370, 0.3F, 0.3F}}},
};
// clang-format on
