// Adding to a leaderboard, and removing from it. These calls go inside a transaction of the
// caller's, so that many can share one commit, and leave any fault in `db`.
#pragma once

#include "store/ranking.h"

extern const Schema entries_schema;

enum { SENDER_SIZE = 65 };

// Who sends a game.
typedef struct {
    char name[NAME_SIZE];
    char key[NAME_KEY_SIZE]; // equal for names that look the same
    char proof[SENDER_SIZE]; // the hash of their secret, or empty
} Sender;

typedef struct {
    uint64_t fingerprint; // equal for every spelling of one game
    uint64_t opening;     // equal for games that begin alike; 0 if it is too short to tell
    bool may_match;       // someone else could have played this very game by chance
    char table[TABLE_KEY_SIZE], level_name[LEVEL_TEXT_SIZE];
    Sender sender;
    int points;
    uint32_t ticks;
    int64_t time_ms, duration_ms; // as in an Entry
    LevelShape level;             // zero without a level
    char *replay;
} Submission;

typedef enum {
    ENTRY_ADDED,
    ENTRY_KNOWN, // from before, under this name
    ENTRY_OF_ANOTHER,
    ENTRY_COPIED, // it begins as another name's does
    ENTRY_NAME_HELD,
    ENTRY_NAME_ALIKE, // another spelling of the name is listed
} Admission;

// Fills in the game's entry if it is listed. For ENTRY_NAME_ALIKE, sets the entry's name only.
Admission entries_add(Database *db, const Submission *game, Entry *entry);

typedef enum { REMOVAL_DONE, REMOVAL_NO_ENTRY, REMOVAL_NOT_THEIRS } Removal;

// Removes an entry that was sent with this proof, or with NULL any entry.
Removal entries_remove(Database *db, int64_t id, const char *proof);

// Lets anyone send under a name. Returns whether it is listed.
bool entries_open_name(Database *db, const char *name_key);

// An older version left entries without their details. This returns the id of the first, or 0,
// and sets its sender's name and its replay, to free().
int64_t entries_find_bare(Database *db, Submission *game);

// Takes the details from the game.
void entries_complete(Database *db, int64_t id, const Submission *game);
