// An arrow on the floor. It pales as its time runs out.
#include "scene/art/art.h"

// clang-format off
static const Dab arrow[] = {
    {'L', 'x', 0, 30, 0, -24, 9},
    {'L', 'x', 0, -30, -26, -3, 9}, {'L', 'x', 0, -30, 26, -3, 9},
};
// clang-format on

static void draw(const Stage *stage, const Figure *figure) {
    Figure moved = *figure;
    moved.at = vec_along(figure->at, vec_of_direction(figure->facing),
                         figure->size * 0.04F * stage_wave(stage, 6));
    draw_veil(stage->canvas, box_around(figure->at, figure->size * 0.94F, figure->size * 0.94F),
              stage->look->style->is_soft ? figure->size * 0.22F : 0, figure->colour, 0.2F);
    DRAW_DABS(stage, &moved, arrow);
}

// clang-format off
const Art arrow_art = {
    draw, .turns = true,
    .sprite =
        "....++...."
        "...+xx+..."
        "..+xxxx+.."
        ".+xxxxxx+."
        "+xxxxxxxx+"
        "...xxxx..."
        "...xxxx..."
        "...xxxx..."
        "...xxxx..."
        "...----...",
    .lcd = "..x.." ".xxx." "x.x.x" "..x.." "..x..",
    .letters = "^>v<",
    .tune = {{{0, 110, 440, 1175, 0.25F, 0.1F}}},
};
// clang-format on
