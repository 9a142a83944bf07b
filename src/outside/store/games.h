// The player's own games. Each call is one transaction, and leaves any fault in `db`.
#pragma once

#include "formats/score.h"
#include "store/database.h"

extern const Schema games_schema;

// Every score, oldest first, to free().
Score *games_list(Database *db, int *count);

// Returns the new id.
int64_t games_add(Database *db, const Score *score, const char *replay);

// Stores a saved score's `name` and `send_to`.
void games_update(Database *db, const Score *score);

// A replay's text to free(), or NULL.
char *games_replay(Database *db, int64_t id);
