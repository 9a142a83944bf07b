// Ways for the engine's tests to steer and to set a scene.
#pragma once

#include "unit.h"

// A random turn that is safe if any is, and that takes food when it is next to it.
Direction careful_turn(const Game *game, int snake, uint32_t *seed);

// Mostly the safe turn that comes nearest to the oldest item that is sought, and now and then
// a careful one, any at all, or one into a piece that kills.
Direction eager_turn(const Game *game, int snake, uint32_t *seed);

// A turn for each snake, eager and careful by turns.
void steer_all(const Game *game, uint32_t *seed, Direction turns[]);

Point head_of(const Game *game, int snake);

// Moves the n-th item of a kind.
Item *move_item(Game *game, PieceId kind, int n, Point to);
