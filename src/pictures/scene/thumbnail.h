// A board drawn small, on a card or in a menu.
#pragma once

#include "scene/canvas.h"

// Draws the board of another view, in that view's look, as large as fits the box. It leaves the
// clip at `sight`, and draws nothing outside that.
void draw_picture(Canvas *canvas, const View *picture, Box box, Box sight);
