#include "scene/art/art.h"

enum { LEAF = 0x3FA34D, STALK = 0x6B4226 };

static void draw_plain_apple(Canvas *canvas, Vec at, float size, Rgb colour) {
    for (int side = -1; side <= 1; side += 2)
        draw_taper(canvas, beside(at, size, side * 11, 2), size * 0.31F,
                   beside(at, size, side * 9, 12), size * 0.3F, colour);
    draw_line(canvas, beside(at, size, 0, -23), beside(at, size, -4, -41), size * 0.035F, STALK);
    draw_taper(canvas, beside(at, size, 13, -38), size * 0.085F, beside(at, size, 30, -46),
               size * 0.02F, LEAF);
    draw_taper(canvas, beside(at, size, -19, -11), size * 0.065F, beside(at, size, -25, 2),
               size * 0.035F, mix(colour, WHITE, 0.6F));
}

void draw_food(Canvas *canvas, Vec at, float size, Rgb colour) {
    if (canvas->look->fruit)
        draw_fruit(canvas, at, size, colour);
    else
        draw_plain_apple(canvas, at, size, colour);
}

static void draw(const Stage *stage, const Figure *figure) {
    draw_food(stage->canvas, figure->at, figure->size, stage->look->food);
}

// clang-format off
const Art food_art = {
    draw, .has_shadow = true, .breathes = true,
    .sprite =
        ".....gg..."
        "....gg...."
        ".xxxg.xxx."
        "xx+xxxxxxx"
        "x++xxxxxxx"
        "x+xxxxxxxx"
        "xxxxxxxxx-"
        "xxxxxxxx--"
        ".xxxxxx--."
        "..xx..--..",
    .lcd = "..x.." ".x.x." "x...x" ".x.x." "..x..",
    .tune = {{{0, 70, 420, 700, 0.4F, 0.1F}, {50, 120, 880, 990, 0.3F, 0.05F}}},
};
// clang-format on
