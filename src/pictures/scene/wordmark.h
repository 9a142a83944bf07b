// The game's name, its mascot and its icon.
#pragma once

#include "scene/type.h"

// As large as fits the box.
void draw_wordmark(Canvas *canvas, Box box);

// A snake that humps along behind an edge, with its head at `at`.
void draw_mascot(Canvas *canvas, Vec at, float size);

void draw_icon(Canvas *canvas, Box box);
