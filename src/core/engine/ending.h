// Whether a game is over, and who has won.
#pragma once

#include "engine/game.h"

// Ends the game if it is over.
void ending_decide(Game *game);
