// The JSON lines of `snake sim`, `snake verify` and bots, as in docs/bots.md.
// Each is text to free(), without a newline.
#pragma once

#include "engine/outcome.h"

// What a player can see. `you` is a bot's snake, or NO_SNAKE. `walls_seen` is 0
// before a game's first line, and remembers which walls the reader was last given.
char *state_json(const Game *game, int you, bool is_last, uint64_t *walls_seen);

char *result_json(uint32_t seed, const Outcome *outcome);
