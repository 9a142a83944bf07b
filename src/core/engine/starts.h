// Where the snakes begin.
#pragma once

#include "engine/rules.h"

// Whether a board without a level has room for its snakes.
bool starts_fit(const Rules *rules);

// A body after the last snake is a twin.
Start start_of(const Rules *rules, uint32_t seed, int body);
