// The leaderboard: the score to beat, and sending the scores that the player has chosen to.
#pragma once

#include "app/services/records.h"

// A request for a table's best entries.
Request leaderboard_query(App *app, const char *table, int limit);

// Finds the top score of a table, or with NULL forgets the last one.
void leaderboard_load_top(App *app, const char *table);

// 0 until it is known.
int leaderboard_top(App *app);

typedef enum {
    SEND_NOT_ASKED,
    SEND_UNDER_WAY,
    SEND_LATER,    // even after a restart
    SEND_UNSTORED, // it is tried again only while the app is open
    SEND_DONE,
} SendState;

// Sets `rank` once it is done.
SendState leaderboard_send_state(App *app, const Score *score, int *rank);

// Marks a game for this server and sends it, now or when that is possible.
// `replay` saves loading it, and may be NULL.
void leaderboard_send(App *app, const Score *score, const Replay *replay);

// Sends the games that are marked for this server, one at a time.
void leaderboard_send_waiting(App *app);

// A game can be marked only once it is stored, so call this whenever one has been.
void leaderboard_store_marks(App *app);

// A send that failed is tried again after a while, or sooner if there is reason to hope.
void leaderboard_advance(App *app);
void leaderboard_retry_now(App *app);
Time leaderboard_next_wake(App *app);
