// Things that come in pairs, such as warps, portals and keys, match in colour and in shape.
#pragma once

#include "scene/canvas.h"

// The shape of a pair, about as large as a disc of that radius. `stroke` is 0 to fill it.
void draw_pair_shape(Canvas *canvas, int pair, Vec at, float radius, float stroke, Rgb colour);
