// The player's stored games, and what follows from them: bests, progress, the streak. Only the
// answers that a screen is showing are in memory. They are asked for again on each visit and
// after each change, so another copy's games show up too.
#pragma once

#include "app/shell/shell.h"

// Valid until the next call here, or the next reply.
typedef struct {
    const Score *scores;
    int count;
    bool is_ready; // false until the first answer has come
} ScoreList;

// The latest answer to a query. A screen simply calls this each time that it runs.
ScoreList records_find(App *app, const ScoreQuery *query);

// A table's best game, even if it could not be stored. NULL if there is none, or not yet.
const Score *records_best(App *app, const char *table);

// A person's best game under these rules, or NULL.
const Score *records_best_under(App *app, const Rules *rules);

// The player's best win of each level.
ScoreList records_won_levels(App *app);

// The games that this copy has ended and the store does not have, from 0 up to the first NULL.
const Score *records_unstored(App *app, int index);

// Days in a row with a daily game, up to today or yesterday.
int records_streak(App *app);

typedef enum {
    FILING_SAVING,
    FILING_SAVED,
    FILING_FAILED,
    FILING_TAKEN, // another copy has the game, and will store its own ending
} FilingState;

// A game that this copy has ended.
typedef struct {
    Score score;
    FilingState state;
    bool new_best; // of a person, once the store has confirmed it
    char *replay;  // until it is saved
} Filing;

// Notes a game as about to be saved, and takes its replay's text.
void records_add(App *app, const Score *score, char *replay);

// Then one of these.
void records_store(App *app, int64_t uid);
void records_withdraw(App *app, int64_t uid);

// NULL if this copy has not ended that game.
const Filing *records_filing(App *app, int64_t uid);

// `on_filed` is called whenever a filing's state is settled.
void records_watch(App *app, void (*on_filed)(App *app));

// Gives the player's name to their games that have none.
void records_name(App *app);

void records_delete(App *app, int64_t uid);

// Call it after changing stored games in any other way.
void records_changed(App *app);
