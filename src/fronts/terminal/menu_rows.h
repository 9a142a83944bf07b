// Draws a view's items as a list that scrolls to keep the focus in sight.
#pragma once

#include "app/view.h"
#include "terminal/sheet.h"

// The size that the list would like, if it may be `widest` wide.
Point menu_rows_measure(Sheet *sheet, const View *view, int widest);

int menu_rows_height(Sheet *sheet, const View *view, int width);

// `scroll` is kept from frame to frame.
void menu_rows_draw(Sheet *sheet, const View *view, Rect box, int *scroll);
