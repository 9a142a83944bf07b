// Plays the games of version 1 of the rules, one tick at a time and with no guarantee: it heads
// for food if it would still have a way out afterwards. The rivals there are this player with more
// or less foresight. Its choices must not change, because seeded games depend on them.
#pragma once

#include "players/plan.h"

typedef struct Forager Forager;

Forager *forager_create(Seat seat, const Game *game, int snake);

// Accepts NULL.
void forager_destroy(Forager *forager);

// Returns the next move, and replaces the plan with the route that it starts.
Direction forager_choose(Forager *forager, const Game *game, Plan *plan);
