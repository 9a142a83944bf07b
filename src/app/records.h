// The player's stored games, and what follows from them: bests, progress, the streak.
#pragma once

#include "app/state.h"

// Stores a game. The record is valid until the next is added or loaded.
Record *records_add(App *app, const Replay *replay);

// Stores a change to a record's name or to where it is being sent.
void records_update(App *app, const Record *record);

void records_take_reply(App *app, const Request *request, const Reply *reply);

// These return NULL if there is none.
Record *records_find(const App *app, int64_t serial);
const Record *records_best(const App *app, const char *table);

enum { MAX_TABLES = 100 };

// The best game of each table, from the one played last. Returns how many.
int records_tables(const App *app, const Record *bests[MAX_TABLES]);

// A person's best score under these rules, or -1.
int records_best_points(const App *app, const Rules *rules);

// Whether a person has reached the goal of this level.
bool records_have_won(const App *app, uint64_t level_hash);

// Days in a row with a daily game, up to today or yesterday.
int records_streak(const App *app);

// Asks for a stored replay, or with REQUEST_FETCH_REPLAY the leaderboard's.
// `context` is the record's serial for TO_SEND, and otherwise the page's.
void records_ask_replay(App *app, RequestKind kind, int64_t id, Purpose purpose, int64_t context);
