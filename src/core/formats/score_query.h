// The questions that can be asked of a player's stored games. Each is answered from an index,
// so nobody has to hold a long history in memory.
#pragma once

#include "formats/score.h"

typedef enum {
    FIND_RECENT,      // every game, from the latest
    FIND_BEST,        // the ranked games of `table`, from the best; of equals, the earlier
    FIND_LATEST,      // the same games from the latest, and only ids below `value` unless that is 0
    FIND_TABLES,      // the best game of each table, from the table that was played last
    FIND_WON_LEVELS,  // the player's own best win of each level: see score_wins_level()
    FIND_STREAK_DAYS, // one game for each streak_day, from the latest day
    FIND_WAITING,     // those whose send_to is `value`, from the oldest
    FIND_UID,         // the one whose uid is `value`
    FIND_KIND_COUNT,
} FindKind;

typedef struct {
    FindKind kind;
    char table[TABLE_KEY_SIZE];
    int64_t value;
    int offset, limit; // how many to skip, and the most to give
} ScoreQuery;
