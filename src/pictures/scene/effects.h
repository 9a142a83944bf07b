// Short animations. Each is a function of the time since something happened, so they
// keep no state, and reduced motion leaves them all out.
#pragma once

#include "scene/stage.h"

// A number from 0 to 1 that is the same in every frame. No game draws on it.
float scatter(uint64_t key, int n);

// How far through `ms` it is since a snake's latest happening of a kind; 1 if there is none.
float effect_part(const Stage *stage, HappeningKind kind, int snake, int ms);

// The size of ground that has only just come, as a part of its full size.
float effect_arrival(const Stage *stage, PieceId piece, Cell cell);

// How far a crash has jolted the board.
Vec effect_jolt(const Stage *stage);

void draw_effects(const Stage *stage);
void draw_incident(const Stage *stage, const Happening *happening);
void draw_confetti(Canvas *canvas, Time start);
