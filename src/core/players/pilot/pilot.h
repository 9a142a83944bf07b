// The autopilot for one snake on an empty board. It makes only plans that keep
// it certain to fill the board.
#pragma once

#include "players/plan.h"

typedef struct Pilot Pilot;

// Whether these rules leave the board empty and the food ordinary.
bool pilot_suits(const Rules *rules);

Pilot *pilot_create(const Game *game);

// Accepts NULL.
void pilot_destroy(Pilot *pilot);

// Replaces the plan, or returns false if it can prove none safe. That cannot happen
// at the start of a game, nor when the snake has just `completed` the last plan.
bool pilot_plan(Pilot *pilot, const Game *game, bool completed, Plan *plan);
