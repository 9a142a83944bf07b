// Plays any game, with no guarantee: it runs the errands that lead to food whenever it could stay
// alive afterwards, and races and attacks other snakes. The rivals are this player with more or
// less skill.
#pragma once

#include "players/plan.h"

typedef struct Racer Racer;

Racer *racer_create(Seat seat, const Game *game, int snake);

// Accepts NULL.
void racer_destroy(Racer *racer);

// Returns the next move, and replaces the plan with the route that it starts.
Direction racer_choose(Racer *racer, const Game *game, Plan *plan);
