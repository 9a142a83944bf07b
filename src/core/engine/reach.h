// Which floor the living snakes can still get to.
#pragma once

#include "engine/game.h"

// A flag for each cell, which lasts until the next call. Only lasting pieces are in the way.
const bool *reach_of_heads(Game *game);
