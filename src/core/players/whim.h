// Stands in for chance. A player may not use the game's seed, and its games must repeat.
#pragma once

#include "engine/game.h"

// What a whim is about, so that two on one tick are unrelated. Add at the end.
typedef enum { WHIM_SIDE, WHIM_DAWDLE, WHIM_OVERLOOK, WHIM_WANDER, WHIM_SWERVE, WHIM_FUTURE } Whim;

// A number below `bound`, from a hash of the tick, the snake's head and the food.
int whim(const Game *game, int snake, Whim topic, int bound);
