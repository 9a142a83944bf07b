// A plate that lies along one edge of a cell.
#include "scene/art/art.h"

// clang-format off
static const Dab plate[] = {
    {'B', 's', -58, -11, 58, 11, 10},
    {'L', 'f', -34, 0, -34, 0, 3}, {'L', 'f', 0, 0, 0, 0, 3}, {'L', 'f', 34, 0, 34, 0, 3},
};
// clang-format on

static void draw(const Stage *stage, const Figure *figure) {
    DRAW_DABS(stage, figure, plate);
}

// clang-format off
const Art shield_art = {
    draw, .turns = true,
    .sprite =
        ".........."
        ".........."
        ".........."
        "wwwwwwwwww"
        "ssssssssss"
        "ssssssssss"
        ".........."
        ".........."
        ".........."
        "..........",
    .lcd = "....." "....." "xxxxx" "....." ".....",
    .letters = "-|-|",
};
// clang-format on
