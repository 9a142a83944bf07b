// One arrangement for each Layout.
#pragma once

#include "scene/stage.h"

void draw_title_screen(Canvas *canvas);
void draw_menu_screen(Canvas *canvas);

// The board with its scores and hints, as under a dialog or a result too. Returns the field.
Box draw_play_screen(Canvas *canvas);

// A dialog or a result, over a field.
void draw_card(Canvas *canvas, Box field);

// The room that a look keeps round its board, in points.
typedef struct {
    float side, top, bottom;
    int border_cells;
} Margins;

Margins margins_of(const View *view);

// Whether the game has ended in a way that the look shows in a manner of its own.
bool ends_with(const View *view, Ending ending);
