// What adorns a board and surrounds it. None of it bears on the game, and none of it moves.
#pragma once

#include "app/scenery.h"
#include "scene/stage.h"

// One of a scenery's two small pictures, about `size` pixels across.
void draw_ornament(Canvas *canvas, Scenery scenery, int which, Vec at, float size, Rgb colour);

// The look's floor over an area, with a tile's corner at `origin`.
void draw_tiled_floor(Canvas *canvas, Box area, Vec origin, float cell);

// What grows or lies on a wall.
void draw_wall_ornament(const Stage *stage, Cell cell);

// From the furthest to the nearest, and then what shines.
typedef struct {
    Rgb sky, far, near, ground, light;
} LandscapeInks;

// A world's skyline, which stands on the foot of the box. The caller clips it.
void draw_landscape(Canvas *canvas, WorldId world, Box box, LandscapeInks inks);

// The same, dimly, in whatever room a board leaves on the page.
void draw_surroundings(const Stage *stage);
