#include "scene/art/art.h"

static void draw_skull(Canvas *canvas, Vec at, float size, Rgb colour) {
    Rgb hollow = is_light(canvas->look->field) ? WHITE : INK;
    draw_disc(canvas, beside(at, size, 0, -7), size * 0.38F, colour);
    for (int tooth = -1; tooth <= 1; tooth++)
        draw_line(canvas, beside(at, size, tooth * 16, 15), beside(at, size, tooth * 16, 37),
                  size * 0.068F, colour);
    for (int side = -1; side <= 1; side += 2)
        draw_disc(canvas, beside(at, size, side * 15, -5), size * 0.1F, hollow);
    draw_triangle(canvas, beside(at, size, 0, 7), beside(at, size, -6, 18), beside(at, size, 6, 18),
                  hollow);
}

static void draw(const Stage *stage, const Figure *figure) {
    draw_skull(stage->canvas, figure->at, figure->size, stage->look->poison);
}

// clang-format off
const Art poison_art = {
    draw, .has_shadow = true,
    .sprite =
        "..xxxxxx.."
        ".xxxxxxxx."
        "xxxxxxxxxx"
        "x###xx###x"
        "x###xx###x"
        "xxxxxxxxxx"
        ".xxx##xxx."
        "..xxxxxx.."
        "..x.xx.x.."
        "..x.xx.x..",
    .lcd = "xxxxx" "x.x.x" "xxxxx" ".x.x." ".x.x.",
    .tune = {{{0, 130, 311, 262, 0.35F, 0.4F}, {110, 220, 247, 175, 0.35F, 0.4F}}},
};
// clang-format on
