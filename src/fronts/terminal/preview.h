// The picture of the item with the focus, beside a list.
#pragma once

#include "terminal/board_window.h"

// The columns to leave for it beside a list of some width, or 0 for none.
int preview_width(const Sheet *sheet, const View *view, int list_width);

void preview_draw(BoardWindow *window, Sheet *sheet, const View *view, Rect room);
