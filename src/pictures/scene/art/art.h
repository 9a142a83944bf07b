// How each piece is drawn and how it sounds. A look with no picture of its own for a piece
// draws the shared one, in its own colours.
#pragma once

#include "scene/sound.h"
#include "scene/stage.h"

typedef struct {
    void (*draw)(const Stage *stage, const Figure *figure); // the shared picture
    bool has_shadow, breathes;                              // in the smooth looks

    // Rows of dots, run together: 10 by 10 for `dots`, which may be NULL, and 5 by 5 for `lcd`.
    // 'x' is the piece's colour, '+' lighter, '-' darker, '#' black, 'g' leaf green and '.' clear.
    const char *sprite, *lcd;
    char letter; // for `console`, if not the piece's narrow glyph

    Tune tune; // when it is eaten, or has an Incident
} Art;

// NULL for the floor, the void and warps, which are the same in every look.
const Art *art_of(PieceId piece);

// The food's shared picture, which also stands for the score.
void draw_apple(Canvas *canvas, Vec at, float size, Rgb colour);

enum { INK = 0x1B1B24 };

// A point so many hundredths of `size` from another.
static inline Vec beside(Vec at, float size, int x, int y) {
    return vec_along(at, (Vec){x, y}, size / 100);
}
