// The foods that a player can choose in place of the apple.
#include "scene/art/art.h"

// clang-format off
static const Dab cherries[] = {
    {'L', 'd', -20, 10, 6, -38, 4},   {'L', 'd', 22, 12, 6, -38, 4},   {'L', 'g', 14, -40, 28, -38, 8},
    {'L', 'x', -21, 18, -21, 18, 23}, {'L', '-', 20, 22, 20, 22, 24},  {'L', 'x', 22, 22, 22, 22, 22},
    {'L', '+', -29, 10, -30, 14, 5},  {'L', '+', 15, 14, 14, 18, 5}};
static const Dab strawberry[] = {
    {'L', 'x', -13, -6, 13, -6, 25},  {'L', 'x', -13, 0, 0, 22, 22},   {'L', 'x', 13, 0, 0, 22, 22},
    {'L', 'g', 0, -30, -22, -27, 7},  {'L', 'g', 0, -30, 22, -27, 7},  {'L', 'g', 0, -22, 2, -42, 5},
    {'L', 'y', -20, -5, -20, -2, 3},  {'L', 'y', 0, -5, 0, -2, 3},     {'L', 'y', 20, -5, 20, -2, 3},
    {'L', 'y', -10, 12, -10, 15, 3},  {'L', 'y', 10, 12, 10, 15, 3},   {'L', 'y', 0, 28, 0, 31, 3}};
static const Dab melon_pips[] = {
    {'L', '#', -18, -6, -20, -1, 3},  {'L', '#', 0, 2, 0, 8, 3},       {'L', '#', 18, -6, 20, -1, 3}};
static const Dab carrot[] = {
    {'L', 'g', 18, -18, 24, -42, 6},  {'L', 'g', 18, -18, 42, -24, 6}, {'L', 'g', 18, -18, 38, -38, 6},
    {'L', 'x', 8, -8, 2, -2, 21},     {'L', 'x', 2, -2, -14, 14, 17},  {'L', 'x', -14, 14, -25, 25, 12},
    {'L', 'x', -25, 25, -34, 34, 7},  {'L', '-', 8, 2, 15, 9, 2},      {'L', '-', -19, 4, -12, 11, 2}};
static const Dab blueberries[] = {
    {'L', 'g', 8, -34, 28, -34, 8},   {'L', 'x', -2, -16, -2, -16, 22}, {'L', '-', -21, 17, -21, 17, 23},
    {'L', 'x', -22, 18, -22, 18, 21}, {'L', '-', 21, 17, 21, 17, 23},  {'L', 'x', 22, 18, 22, 18, 21},
    {'L', '+', -9, -23, -9, -23, 5},  {'L', '+', -29, 11, -29, 11, 5}, {'L', '+', 15, 11, 15, 11, 5}};
// clang-format on

// Rind, pith and flesh, each half a ring.
static void draw_melon(const Stage *stage, const Figure *figure) {
    Vec at = beside(figure->at, figure->size, 0, -14);
    float size = figure->size;
    draw_arc(stage->canvas, at, size * 0.39F, size * 0.12F, 0, PI, 0x1F8A3B);
    draw_arc(stage->canvas, at, size * 0.33F, size * 0.08F, 0, PI, 0xEAF8D8);
    draw_arc(stage->canvas, at, size * 0.24F, size * 0.14F, 0, PI, figure->colour);
    draw_line(stage->canvas, beside(at, size, -20, 3), beside(at, size, 20, 3), size * 0.1F,
              figure->colour);
    draw_line(stage->canvas, beside(at, size, -8, 14), beside(at, size, 8, 14), size * 0.1F,
              figure->colour);
    DRAW_DABS(stage, figure, melon_pips);
}

void draw_fruit(Canvas *canvas, Vec at, float size, Rgb colour) {
    const Stage *stage = &(Stage){.canvas = canvas, .look = canvas->look};
    const Figure *figure = &(Figure){.at = at, .size = size, .colour = colour, .facing = DIR_UP};
    switch (canvas->look->fruit) {
    case FRUIT_CHERRIES:
        DRAW_DABS(stage, figure, cherries);
        break;
    case FRUIT_STRAWBERRY:
        DRAW_DABS(stage, figure, strawberry);
        break;
    case FRUIT_MELON:
        draw_melon(stage, figure);
        break;
    case FRUIT_CARROT:
        DRAW_DABS(stage, figure, carrot);
        break;
    default:
        DRAW_DABS(stage, figure, blueberries);
    }
}
