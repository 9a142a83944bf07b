// One arrangement for each Layout.
#pragma once

#include "scene/places.h"
#include "scene/stage.h"

void draw_title_screen(Canvas *canvas);
void draw_menu_screen(Canvas *canvas);
void draw_easel_screen(Canvas *canvas);

// The hints, and within `room` the board with its scores and messages. The board glides to a new
// place, from `start` on. Returns the field.
Box draw_play_screen(Canvas *canvas, Box room, Time start);

// A dialog or a result, and the board that makes room for it.
void draw_card_screen(Canvas *canvas);

void draw_map_screen(Canvas *canvas);
void draw_finale_screen(Canvas *canvas);
