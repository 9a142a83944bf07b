// How a game begins, by which a copy is known even if its end has been changed. Pure.
#pragma once

#include "formats/replay.h"

// The turns that an opening has. Two people share a seed of their own only in a race with a ghost.
// In a daily game the plainest routes meet for a while, and on a level all practise the same one.
enum { OPENING_TURNS = 40, DAILY_OPENING_TURNS = 80, LEVEL_OPENING_TURNS = 200 };

// Call it once, before any thread uses the rest.
void opening_prepare(void);

// Whether everyone who plays this game is given its seed.
bool seed_is_common(const Replay *replay);

// A hash of the board, the seed and the first turns. 0 if the game has too few.
uint64_t opening_of(const Replay *replay);
