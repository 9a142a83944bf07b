// The cells of a level that a head cannot leave alive: nooks, and the passages that lead to them.
#pragma once

#include "engine/board.h"

// A flag for each cell, to free(), or NULL if there is no dead end.
bool *dead_ends_find(const Board *board, const Rules *rules);

// For rules that are settled but for their version.
bool rules_have_dead_ends(const Rules *rules);
