// One arrangement for each Layout.
#pragma once

#include "scene/stage.h"

void draw_title_screen(Canvas *canvas);
void draw_menu_screen(Canvas *canvas);

// The board with its scores and hints, as under a dialog or a result too. Returns the field.
Box draw_play_screen(Canvas *canvas);

// A dialog or a result, over a field.
void draw_card(Canvas *canvas, Box field);

// The room that the view's look keeps round its board.
Margins margins_of(const View *view);
