// Ways for the engine's tests to steer and to set a scene.
#pragma once

#include "unit.h"

// A random turn that is safe if any is, and that takes food when it is next to it.
Direction careful_turn(const Game *game, int snake, uint32_t *seed);

Point head_of(const Game *game, int snake);

// Moves the n-th item of a kind.
Item *move_item(Game *game, PieceId kind, int n, Point to);
