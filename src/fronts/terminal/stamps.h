// How each cell of the board looks as characters.
#pragma once

#include "app/view.h"
#include "terminal/sheet.h"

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
} Stamp;

typedef struct {
    const Sheet *sheet;
    const View *view;
    Scale scale;
} Brush;

// The border, a wall, the floor or the dark at a point, which may be just off the board.
Stamp stamp_of_ground(const Brush *brush, Point at);

// Two columns, to be drawn faintly. They are like no piece's glyphs.
const char *stamp_ornament(Scenery scenery);

// Whether the floor at a point differs from the rest.
bool stamp_has_ornament(const Brush *brush, Point at);

// These go on top of `ground`.
Stamp stamp_of_segment(const Brush *brush, Stamp ground, int snake, int index);
Stamp stamp_of_item(const Brush *brush, Stamp ground, const Item *item, Glyphs glyphs);
Stamp stamp_of_threat(const Brush *brush, Stamp ground, Threat threat);
Stamp stamp_of_blast(const Brush *brush, Stamp ground);

// The floor beside a cell, with the shield that is on that side of the cell.
Stamp stamp_of_shield(const Brush *brush, Stamp ground, Direction side);

typedef enum {
    OVERLAY_GHOST,
    OVERLAY_PLAN,
    OVERLAY_HINT,
    OVERLAY_FAR_FOOD,
    OVERLAY_CURSOR
} Overlay;
Stamp stamp_of_overlay(const Brush *brush, Stamp ground, Overlay mark);

// A short stretch of a snake, to show beside its name.
Stamp stamp_of_sample(const Brush *brush, int snake);

// What one of the editor's tools puts on the board. PIECE_NONE is a start.
Stamp stamp_of_tool(const Brush *brush, PieceId piece);
