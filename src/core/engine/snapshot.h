// A game's state at one tick, for keeping many. Its size follows what is on the board, where a
// clone's follows the board's own.
#pragma once

#include "engine/game.h"

typedef struct Snapshot Snapshot;

// To free().
Snapshot *snapshot_take(const Game *game);

// As game_copy() from the game at that tick: `game` must have the same rules.
void snapshot_restore(const Snapshot *snapshot, Game *game);
