// A simulated person at the keys, who reacts in 200 ms and sometimes errs. docs/campaign.md
// describes it.
#pragma once

#include "round/round.h"

enum { PATIENCE_MS = 600000 };

// Plays the first snake of a round that has just begun, to its end or PATIENCE_MS. Each
// `attempt` errs in other places. `solution` is the run from which it has learnt the order of a
// level's fixed foods.
void person_play(Round *round, const Replay *solution, uint32_t attempt);
