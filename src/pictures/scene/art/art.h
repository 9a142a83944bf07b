// How each piece is drawn and how it sounds. A look with no picture of its own for a piece
// draws the shared one, in its own colours.
#pragma once

#include "scene/sound.h"
#include "scene/stage.h"

// What is seen and heard when a piece breaks.
typedef enum { BURST_SPARKLE, BURST_SPLINTERS, BURST_BLAST } Burst;

typedef struct {
    void (*draw)(const Stage *stage, const Figure *figure); // the shared picture
    bool has_shadow, breathes;                              // in the smooth looks
    bool turns; // its pictures face up, and are turned to the figure's `facing`

    // Rows of dots, run together: 10 by 10 for `dots`, which may be NULL, and 5 by 5 for `lcd`.
    // Each dot is an ink, or '.' for none.
    const char *sprite, *lcd;
    // For `console`, if not the piece's narrow glyph: one, or one for each way if it turns.
    const char *letters;

    Tune tune; // when it is eaten, or has an Incident
    Burst burst;
} Art;

// NULL for the floor, the void and warps, which are the same in every look.
const Art *art_of(PieceId piece);

// An ink is 'x' for the figure's colour, '+' lighter, '-' darker, '#' black, 'w' white, 'g' leaf
// green, 'b' wood, 'd' dark wood, 's' steel, 'y' flame, 'r' the food's colour or 'f' the field's.
Rgb ink_colour(const Look *look, char ink, Rgb colour);

// One dab of a shared picture, in hundredths of the figure's size from its centre. Its
// `shape` is 'L' for a line with round ends, 'B' for a box between two corners, which are rounded
// by `radius` in the soft looks, 'O' for a ring of that radius whose thickness is `x2`, or 'T' for
// a triangle from its tip to the middle of a base that is twice `radius` wide.
typedef struct {
    char shape, ink;
    signed char x, y, x2, y2, radius;
} Dab;

void draw_dabs(const Stage *stage, const Figure *figure, const Dab *dabs, int count);
#define DRAW_DABS(stage, figure, dabs) draw_dabs(stage, figure, dabs, COUNT_OF(dabs))

// A wave from -1 to 1 that takes some ticks, and so rests when they do. 0 where nothing glides.
float stage_wave(const Stage *stage, int ticks);

// The food's shared picture, which also stands for the score.
void draw_food(Canvas *canvas, Vec at, float size, Rgb colour);

// The same in a look whose `fruit` is not its own.
void draw_fruit(Canvas *canvas, Vec at, float size, Rgb colour);

enum { INK = 0x1B1B24, GOLD = 0xFFD23F };

// A point so many hundredths of `size` from another.
static inline Vec beside(Vec at, float size, int x, int y) {
    return vec_along(at, (Vec){x, y}, size / 100);
}
