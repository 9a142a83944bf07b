// Reading a leaderboard, inside a transaction of the caller's. Nothing here costs more as a table
// grows, only as it gains different scores and times.
#pragma once

#include "formats/score.h"
#include "store/database.h"

enum { NAME_KEY_SIZE = 2 * NAME_SIZE };

typedef struct {
    int64_t id;
    int64_t rank; // from 1: as score_beats() has it, and then by who came first
    int points;
    uint32_t ticks;
    int64_t time_ms;     // of a game that was won in a timed table, or else 0
    int64_t duration_ms; // 0 on a page of all entries
    char name[NAME_SIZE];
} Entry;

// What a table's key needs to know of a level, besides its hash.
typedef struct {
    uint64_t hash;
    int width, height;
    bool wrap;
} LevelShape;

typedef enum { AMONG_ALL, AMONG_BESTS } Among;

// Fills up to `limit` entries, best first, and returns how many.
int ranking_page(Database *db, const char *table, Among among, int64_t offset, int limit,
                 Entry *entries);

// Ranked among all. Returns whether there is such an entry.
bool ranking_entry(Database *db, int64_t id, Entry *entry);

// A name's best in a table, if it has one.
bool ranking_best_of(Database *db, const char *table, const char *name_key, Among among,
                     Entry *entry);

typedef struct {
    char table[TABLE_KEY_SIZE], level_name[LEVEL_TEXT_SIZE];
    int64_t names;
} TableSummary;

// The tables that have entries, from the one that was added to last. Returns how many.
int ranking_tables(Database *db, int64_t offset, int limit, TableSummary *tables);

// A replay's text to free(), or NULL.
char *ranking_replay(Database *db, int64_t id);

// Fills in the rest from the hash, if any game has been played on that level.
void ranking_find_level(Database *db, LevelShape *level);
