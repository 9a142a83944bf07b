// The rounded snake.
#pragma once

#include "scene/art/art.h"

void draw_serpent(const Stage *stage, const Snake *snake, bool ghost);
void draw_passable_serpent(const Stage *stage, const Snake *snake);

typedef struct {
    Vec at;
    float size;  // of a cell
    float angle; // that it faces
    Vec gaze;
    Rgb colour;
    float gape, tongue, blink; // each from 0 to 1
    bool dead;
    Seat seat; // each rival has features of its own
} Face;

void draw_face(Canvas *canvas, const Face *face);

// `pattern` is from look_pattern_of().
void draw_pattern(Canvas *canvas, int pattern, Vec at, Vec forward, float radius, Rgb colour);
