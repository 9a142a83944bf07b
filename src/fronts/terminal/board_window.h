// Draws the board: whole if it fits, and otherwise scrolling with the head.
#pragma once

#include "terminal/stamps.h"

// Kept from frame to frame. Start from {0}.
typedef struct {
    Scale scale;
    int zoom;     // at SCALE_WIDE, the rows that a cell has; the border keeps to one
    Rect box;     // on the screen
    Rect visible; // in cells; the border is at -1
    Stamp *stamps;
    size_t capacity;
} BoardWindow;

// Chooses the scale and the part to show, and centres it in `room`.
void board_place(BoardWindow *window, const Sheet *sheet, const View *view, Rect room);

// With `cleared`, draws only the border and the floor.
void board_draw(BoardWindow *window, Sheet *sheet, const View *view, bool cleared);

// Between screen positions and cells.
Point board_point_at(const BoardWindow *window, Point screen);
Point board_screen_of(const BoardWindow *window, Point cell);
