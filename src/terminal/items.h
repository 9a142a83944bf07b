// Draws a view's items as a list that scrolls to keep the focus in sight.
#pragma once

#include "app/view.h"
#include "terminal/canvas.h"

// The size that the list would like, if it may be `widest` wide.
Point items_measure(Canvas *canvas, const View *view, int widest);

// `scroll` is kept from frame to frame.
void items_draw(Canvas *canvas, const View *view, Box box, int *scroll);
