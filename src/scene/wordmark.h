// The game's name and its icon, both written with a snake's body.
#pragma once

#include "scene/type.h"

// As large as fits the box.
void draw_wordmark(Canvas *canvas, Box box);

void draw_icon(Canvas *canvas, Box box);
