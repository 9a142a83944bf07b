// Games under many sets of twists, of which there are too many to try them all.
#pragma once

#include "unit.h"

enum { MOST_CELLS = 100 };

// Every set of up to three twists, and then random larger ones. Returns false after the last.
bool twist_set_at(uint32_t n, TwistSet *twists);

// Varied rules with these twists: on an open board or a level with every kind of warp, solo or
// versus. Returns false if the twists cannot go together.
bool rules_with(Rules *rules, TwistSet twists, bool on_level, uint32_t *seed);
