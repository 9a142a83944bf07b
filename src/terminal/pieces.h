// How each cell of the board looks as characters.
#pragma once

#include "app/view.h"
#include "terminal/canvas.h"

// The ways of fitting a square cell to characters, which are twice as tall as wide.
typedef enum {
    SCALE_WIDE,   // two characters
    SCALE_HALF,   // half of one
    SCALE_NARROW, // one: not square, for the ASCII look
} Scale;

typedef struct {
    char text[8]; // for the scale that was asked for; unused at SCALE_HALF
    Pen pen;
    Rgb colour;    // at SCALE_HALF
    bool is_small; // at SCALE_HALF: told apart by size as well as by colour
    bool is_floor;
} Piece;

typedef struct {
    const Canvas *canvas;
    const View *view;
    Scale scale;
} Painter;

// The border, a wall, the floor or the dark at a point, which may be just off the board.
Piece piece_of_ground(const Painter *painter, Point at);

// These go on top of `ground`.
Piece piece_of_segment(const Painter *painter, Piece ground, int snake, int index);
Piece piece_of_item(const Painter *painter, Piece ground, const Item *item);

typedef enum { MARK_GHOST, MARK_PLAN, MARK_HINT, MARK_FAR_FOOD, MARK_CURSOR } Mark;
Piece piece_of_mark(const Painter *painter, Piece ground, Mark mark);

// A short stretch of a snake, to show beside its name.
Piece piece_of_sample(const Painter *painter, int snake);
