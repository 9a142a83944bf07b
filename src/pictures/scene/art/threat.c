// Warning stripes on a cell that is about to be deadly, and the wall that may follow.
#include "scene/art/art.h"

// clang-format off
static const Dab rampart[] = {
    {'B', '-', -50, -50, 50, 50, 0}, {'B', 'x', -46, -46, 46, 40, 8},
    {'L', '-', -22, -22, 22, 18, 4}, {'L', '-', -22, 18, 22, -22, 4},
};
// clang-format on

// The stripes run on from cell to cell, and thicken as the time runs out.
static void draw_threat(const Stage *stage, const Figure *figure) {
    Canvas *canvas = stage->canvas;
    float size = figure->size, throb = stage_wave(stage, figure->spent > 0.6F ? 3 : 6);
    // Orange over green would be mud, so a light field gets a thick coat of a paler tint.
    bool is_pale = is_light(stage->look->field);
    Rgb ground = is_pale ? mix(0xFFE9A8, 0xFFAE8A, figure->spent) : 0xFF7A45;
    draw_veil(canvas, box_around(figure->at, size, size), 0, ground,
              (is_pale ? 0.72F : 0.16F) + 0.18F * figure->spent + 0.07F * throb);
    Rgb colour = is_pale ? mix(0xF2A23C, 0xE8502A, figure->spent)
                         : mix(stage->look->field, ground, 0.55F + 0.35F * figure->spent);
    for (int side = -1; side <= 1; side += 2)
        draw_line(canvas, beside(figure->at, size, side * 48, side * 2),
                  beside(figure->at, size, side * 2, side * 48),
                  MAX(0.5F, size * (0.035F + 0.05F * figure->spent)), colour);
}

static void draw_rampart(const Stage *stage, const Figure *figure) {
    DRAW_DABS(stage, figure, rampart);
}

// clang-format off
const Art threat_art = {
    draw_threat,
    .sprite =
        "....y....r"
        "...y....r."
        "..y....r.."
        ".y....r..."
        "y....r...."
        "....r....y"
        "...r....y."
        "..r....y.."
        ".r....y..."
        "r....y....",
    .lcd = "....x" "....." "..x.." "....." "x....",
    .tune = {{{0, 130, 740, 740, 0.22F, 0.3F},
              {170, 130, 554, 554, 0.22F, 0.3F},
              {340, 130, 740, 740, 0.22F, 0.3F}}},
};

const Art ring_art = {
    draw_rampart,
    .sprite =
        "+++++++++-"
        "+xxxxxxxx-"
        "+x-xxxx-x-"
        "+xx-xx-xx-"
        "+xxx--xxx-"
        "+xxx--xxx-"
        "+xx-xx-xx-"
        "+x-xxxx-x-"
        "+xxxxxxxx-"
        "----------",
    .lcd = "xxxxx" "xxxxx" "xx.xx" "xxxxx" "xxxxx",
    .tune = {{{0, 380, 98, 49, 0.5F, 0.4F},
              {0, 300, 600, 150, 0.3F, NOISE}}},
};
// clang-format on
