#pragma once

#include "scene/canvas.h"

// About `size` pixels across, on any background. Nothing for MEDAL_NONE.
void draw_medal(Canvas *canvas, Medal medal, Vec at, float size);

// The same on its ribbon, filling the box's height.
void draw_medal_on_ribbon(Canvas *canvas, Medal medal, Box box);
