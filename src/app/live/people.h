// Who gets which keys. Person 0 has the arrows and person 1 has WASD: of the first two people,
// that is the one whose snake starts further left. The others follow in the order of their seats.
#pragma once

#include "engine/rules.h"

// The rules must be settled, and the snake's seat human.
int person_of_snake(const Rules *rules, const Seat seats[], int snake);
