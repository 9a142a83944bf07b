// A gate, and the two posts that stand beside it.
#include "scene/art/art.h"

// clang-format off
static const Dab post[] = {
    {'L', '-', 0, 8, 0, 8, 38}, {'L', 'x', 0, 0, 0, 0, 38},
    {'L', 'w', 0, 0, 0, 0, 27}, {'L', '-', -13, -13, 13, 13, 6}, {'L', '-', -13, 13, 13, -13, 6},
};
// clang-format on

// The chevrons point through it both ways, so that it does not look shut.
static void draw_gate(const Stage *stage, const Figure *figure) {
    draw_veil(stage->canvas, box_around(figure->at, figure->size, figure->size),
              stage->look->style->is_soft ? figure->size * 0.2F : 0, WHITE,
              is_light(stage->look->field) ? 0.55F : 0.14F);
    for (int side = 1; side <= 3; side += 2) {
        Direction way = (Direction)(((int)figure->facing + side) % 4);
        float reach = figure->size * (0.22F + 0.05F * stage_wave(stage, 6));
        draw_chevron(stage->canvas, vec_along(figure->at, vec_of_direction(way), reach), way,
                     figure->size * 0.2F, figure->colour);
    }
}

static void draw_post(const Stage *stage, const Figure *figure) {
    DRAW_DABS(stage, figure, post);
}

// clang-format off
const Art gate_art = {
    draw_gate, .turns = true,
    .sprite =
        ".........."
        ".........."
        "...x..x..."
        "..xx..xx.."
        ".xx....xx."
        ".xx....xx."
        "..xx..xx.."
        "...x..x..."
        ".........."
        "..........",
    .lcd = "....." ".x.x." "x...x" ".x.x." ".....",
    .tune = {{{0, 90, 587, 587, 0.28F, 0.15F},
              {80, 200, 880, 880, 0.28F, 0.1F}}},
};

const Art post_art = {
    draw_post,
    .sprite =
        "...wwww..."
        "..wwwwww.."
        "..rrrrrr.."
        "..rrrrrr.."
        "..wwwwww.."
        "..wwwwww.."
        "..rrrrrr.."
        "..rrrrrr.."
        ".xxxxxxxx."
        ".--------.",
    .lcd = "xxxxx" ".xxx." ".xxx." ".xxx." "xxxxx",
    .letters = "I",
    .tune = {{{40, 140, 220, 110, 0.2F, 0.2F}}},
};
// clang-format on
