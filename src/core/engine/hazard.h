// Finding a fair place for something harmful.
#pragma once

#include "engine/effort.h"
#include "engine/game.h"

enum { SAFE_STEPS = 3 };

// Whether a living head is within so many steps, through warps and through walls.
bool is_near_a_head(const Game *game, Cell cell, int steps);

// A free cell more than three steps from every head, which also `suits` unless
// that is NULL. CELL_NONE if there is none.
Cell hazard_cell(const Game *game, uint64_t key, bool (*suits)(const Game *game, Cell cell));

// Of a twist that calls hazard_cell() once for each food.
Effort hazard_effort(const Rules *rules);
