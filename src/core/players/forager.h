// Plays any game, one tick at a time and with no guarantee: it heads for food
// if it would still have a way out afterwards. The rivals are this player with
// more or less foresight.
#pragma once

#include "players/plan.h"

typedef struct Forager Forager;

Forager *forager_create(Seat seat, const Game *game, int snake);
void forager_destroy(Forager *forager);

// Returns the next move, and replaces the plan with the route that it starts.
Direction forager_choose(Forager *forager, const Game *game, Plan *plan);
