// A leaderboard's entries. These calls go inside a transaction of the caller's,
// so that many can share one commit, and leave any fault in `db`.
#pragma once

#include "formats/score.h"
#include "store/database.h"

extern const Schema entries_schema;

typedef struct {
    int64_t id;
    int64_t rank; // from 1: as score_beats() has it, and then by who came first
    int points;
    uint32_t ticks;
    int64_t time_ms; // of a game that was won in a timed table, or else 0
    char name[NAME_SIZE];
} Entry;

// What a table's key needs to know of a level, besides its hash.
typedef struct {
    uint64_t hash;
    int width, height;
    bool wrap;
} LevelShape;

typedef struct {
    uint64_t fingerprint; // equal for every spelling of one game
    char table[TABLE_KEY_SIZE];
    char name[NAME_SIZE];
    int points;
    uint32_t ticks;
    int64_t time_ms;  // as in an Entry
    LevelShape level; // zero without a level
    char *replay;
} Submission;

// Fills in the game's entry. Returns false if that is one from before, perhaps under another name.
bool entries_add(Database *db, const Submission *game, Entry *entry);

// Fills up to `limit` entries, best first, and returns how many. Neither this nor
// a rank costs more as a table grows, only as it gains different scores and times.
int entries_page(Database *db, const char *table, int64_t offset, int limit, Entry *entries);

// A replay's text to free(), or NULL.
char *entries_replay(Database *db, int64_t id);

// Fills in the rest from the hash, if any game has been played on that level.
void entries_find_level(Database *db, LevelShape *level);

// Returns whether there was such an entry.
bool entries_remove(Database *db, int64_t id);
