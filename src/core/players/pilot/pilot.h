// The autopilot for one snake on an empty board. It makes only plans that keep
// it certain to reach the goal, or to fill the board.
#pragma once

#include "players/plan.h"

typedef struct Pilot Pilot;

// Whether a game has one snake, no walls or warps, and only twists with TRAIT_HARMLESS.
bool pilot_suits(const Game *game);

// Whether following its plans from here is certain to win. That is so in all but the first ticks
// of some levels.
bool pilot_is_sure(const Game *game);

Pilot *pilot_create(const Game *game);

// Accepts NULL.
void pilot_destroy(Pilot *pilot);

// Replaces the plan, or returns false if it can prove none safe. While pilot_is_sure(), that cannot
// happen at the start of a game, nor when the snake has just `completed` the last plan.
bool pilot_plan(Pilot *pilot, const Game *game, bool completed, Plan *plan);
