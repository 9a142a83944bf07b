// Targets: the cells on which a snake should meet the things that are good to eat.
#pragma once

#include "players/forager/survey.h"

// Sets the flag of every cell of the board.
void target_mark_all(const Survey *survey, bool *is_target);

// The steps from a cell to the nearest target, were nothing in the way.
int target_distance(const Survey *survey, Cell head);
