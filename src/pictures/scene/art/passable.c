// Segments that a head may pass through, in the looks that draw a body cell by cell.
#include "scene/art/art.h"

static void draw_hole(const Stage *stage, const Figure *figure) {
    draw_ring(stage->canvas, figure->at, figure->size * 0.17F, MAX(1, figure->size * 0.08F),
              figure->colour);
}

static void draw_faint(const Stage *stage, const Figure *figure) {
    Box box = box_around(figure->at, figure->size * 0.8F, figure->size * 0.8F);
    float round = stage->look->style->is_soft ? figure->size : 0;
    draw_veil(stage->canvas, box, round, figure->colour, 0.16F);
    draw_outline(stage->canvas, box, round, figure->size / 16,
                 mix(figure->colour, stage->look->field, 0.35F));
}

// clang-format off
const Art hole_art = {
    draw_hole,
    .sprite =
        ".........."
        ".........."
        ".........."
        "....xx...."
        "...x..x..."
        "...x..x..."
        "....xx...."
        ".........."
        ".........."
        "..........",
    .lcd = "....." "....." "..x.." "....." ".....",
    .tune = {{{0, 90, 700, 1050, 0.18F, 0}}},
};

const Art faint_art = {
    draw_faint,
    .sprite =
        "...-..-..."
        ".-......-."
        ".........."
        "-........-"
        ".........."
        ".........."
        "-........-"
        ".........."
        ".-......-."
        "...-..-...",
    .lcd = "....." ".x.x." "....." ".x.x." ".....",
    .tune = {{{60, 380, 880, 440, 0.16F, 0},
              {60, 380, 892, 452, 0.16F, 0}}},
};
// clang-format on
