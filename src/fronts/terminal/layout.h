// Arranges a view on the screen.
#pragma once

#include "terminal/board_window.h"

// What one frame passes on to the next. Start from {0}, and set up `sheet`.
typedef struct {
    Sheet sheet;
    BoardWindow board, preview;
    Rect buttons[MAX_PALETTE]; // the editor's; empty for one that is not shown
    uint32_t page;
    int scroll;
    int foot;   // the most rows that this page has needed under its board
    int height; // of the sheet, less the rows that are left for the notice
} TextDisplay;

// Composes the sheet, at the size that it has.
void layout_draw(TextDisplay *display, const View *view);
