// Arranges a view on the screen.
#pragma once

#include "terminal/board.h"

// What one frame passes on to the next. Start from {0}, and set up `canvas`.
typedef struct {
    Canvas canvas;
    BoardWindow board;
    uint32_t page;
    int scroll;
} Display;

void layout_draw(Display *display, const View *view);
