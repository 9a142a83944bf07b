// The player's stored games, and what follows from them: bests, progress, the streak.
#pragma once

#include "app/shell/shell.h"

// A stored game.
typedef struct {
    Score score;
    int64_t serial; // unlike the id, known from the start
    bool saving, sending;
    int rank; // on the leaderboard, if it was sent just now
} Record;

// `on_change` is called when they have loaded, and after each game is saved.
void records_load(App *app, void (*on_change)(App *app));

// Every record, oldest first.
Record *records_all(App *app, size_t *count);

// Stores a game. The record is valid until the next is added or loaded.
Record *records_add(App *app, const Replay *replay);

// Stores a change to a record's name or to where it is being sent.
void records_update(App *app, const Record *record);

// These return NULL if there is none.
Record *records_find(App *app, int64_t serial);
const Record *records_best(App *app, const char *table);

enum { MAX_TABLES = 100 };

// The best game of each table, from the one played last. Returns how many.
int records_tables(App *app, const Record *bests[MAX_TABLES]);

// A person's best score under these rules, or -1.
int records_best_points(App *app, const Rules *rules);

// Whether a person has reached the goal of this level.
bool records_have_won(App *app, uint64_t level_hash);

// Days in a row with a daily game, up to today or yesterday.
int records_streak(App *app);
