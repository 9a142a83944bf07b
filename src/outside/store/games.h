// The player's own games. Each call is one transaction, and leaves any fault in `db`.
// A game is named by its uid.
#pragma once

#include "formats/score_query.h"
#include "store/database.h"

extern const Schema games_schema;

// As database_open(). A file that cannot be migrated, such as a read-only one, still opens TO_READ.
bool games_open(Database *db, const char *path, Access access, int patience_ms);

// The scores, to free().
Score *games_find(Database *db, const ScoreQuery *query, int *count);

// Stores a game unless its uid is there already. Its id is the score's own, if it has one.
void games_add(Database *db, const Score *score, const char *replay);

// Sets a game's send_to, and its name if it has none. Returns whether there is such a game.
bool games_mark(Database *db, int64_t uid, uint32_t send_to, const char *name);

// Gives the name to the player's games that have none.
void games_name(Database *db, const char *name);

void games_remove(Database *db, int64_t uid);

// A replay's text to free(), or NULL.
char *games_replay(Database *db, int64_t uid);
