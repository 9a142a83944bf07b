// Food that flies covers ground as fast as a snake, so it has to be headed off.
#pragma once

#include "players/pose.h"

// The first cell of an item's flight that a head could reach in time, or its own cell if it does
// not fly. It bounces off each cell for which `opens` is not 0.
Cell flight_intercept(const Game *game, const int32_t *opens, Cell head, const Item *item);
