// How a game begins, by which a copy is known even if its end has been changed. Pure.
#pragma once

#include "formats/replay.h"

// Two people who are dealt the same food part ways well within this many turns. On a level they
// practise one route, so there it takes more to tell.
enum { OPENING_TURNS = 40, LEVEL_OPENING_TURNS = 200 };

// Call it once, before any thread uses the rest.
void opening_prepare(void);

// Whether everyone who plays this game is given its seed.
bool seed_is_common(const Replay *replay);

// A hash of the board, the seed and the first turns. 0 if the game has too few.
uint64_t opening_of(const Replay *replay);
