// A world as a picture, with its stages along a winding road.
#pragma once

#include "scene/type.h"

void draw_world(Canvas *canvas, Box box);

void draw_padlock(Canvas *canvas, Vec at, float size, Rgb colour);
