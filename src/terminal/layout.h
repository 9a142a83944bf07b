// Arranges a view on the screen.
#pragma once

#include "terminal/board.h"

// What one frame passes on to the next. Start from {0}, and set up `canvas`.
typedef struct {
    Canvas canvas;
    BoardWindow board;
    uint32_t page;
    int scroll;
    int height; // of the canvas, less the rows that are left for the notice
} Display;

void layout_draw(Display *display, const View *view);
