// Fingerprints of games and levels. They take in named fields, never struct
// memory, so that they are the same on every machine.
#pragma once

#include "engine/game.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

// FNV-1a, over the value's four bytes from the lowest.
uint64_t hash_add(uint64_t hash, int64_t value);
uint64_t hash_list(uint64_t hash, const int64_t *values, int count);
// Takes in each byte as a value.
uint64_t hash_text(const char *text);

// The hash of a result, which replays store. It is frozen, and under version 1 of the rules it
// misses some of the state.
uint64_t game_hash(const Game *game);

// Covers everything that can affect a later tick, so that tests find two copies of a game drifting
// apart. It may change between releases, so never store it or send it.
uint64_t game_full_hash(const Game *game);

// Covers the grid, the goal and any rules of the level's own, but not its name. Without such
// rules, wrapping counts as a twist and is left out.
uint64_t level_hash(const Level *level);
