// Finds what does not fit in the terminal's sheet of a view.
#pragma once

#include "reading.h"

#include "terminal/layout.h"

// Adds the faults to the reading. Returns the sheet as the view first shows it, to free().
char *check_sheet(Reading *reading, const View *view, Point size);

// Whether the board on a sheet is all as the board alone would be drawn.
bool board_is_clear(const TextDisplay *display, const View *view);

void display_close_sheet(TextDisplay *display);
