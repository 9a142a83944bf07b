// What must hold after every tick, under any twists.
#pragma once

#include "unit.h"

// Steps a game of up to MOST_CELLS cells, and fails if the board is at odds with itself, if
// something that kills came without warning, or if there is no food to be had.
void checked_step(Game *game, const Direction turns[]);
