// The part of the tick that the rest of the engine needs.
#pragma once

#include "engine/game.h"

// Ends the game if it is over.
void tick_decide(Game *game);
