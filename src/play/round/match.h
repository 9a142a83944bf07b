// A match is a series of versus rounds. Each round's replay says how many had been won before it.
#pragma once

#include "round/round.h"

enum { ROUNDS_TO_WIN = 3 };

// Whether there is anything to lose: a tick played, or a round of the match won.
bool match_has_begun(const Round *round);

// The rest take a round's replay, with its outcome.

// Whether this round has decided the match.
bool match_is_won(const Replay *round);

// Whether this round is over, and another follows.
bool match_goes_on(const Replay *round);

// The start of the next round, or of a new game or match under the same rules.
Replay match_next_round(const Replay *round, uint32_t seed);
