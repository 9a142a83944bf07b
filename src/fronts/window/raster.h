// Paints shapes with smooth edges, which SDL cannot do, on 32-bit ARGB or XRGB pixels.
#pragma once

#include "scene/shape.h"

#include <SDL.h>

// The pixels that a shape may touch.
SDL_Rect shape_bounds(const Shape *shape);

// Paints the part of a shape that is in `area`, which lies within the picture.
// Text and clips are the caller's business.
void raster_shape(SDL_Surface *picture, const Shape *shape, SDL_Rect area);
