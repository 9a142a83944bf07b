// The leaderboard: the score to beat, and sending the scores that the player has chosen to.
#pragma once

#include "app/services/records.h"

// Finds the top score of a table, or with NULL forgets the last one.
void leaderboard_load_top(App *app, const char *table);

// NULL until it is known.
const Leader *leaderboard_top(App *app);

// Rises whenever this copy has added or removed an entry.
uint32_t leaderboard_changes(App *app);

// Removes one of the player's entries from a table. Their game can then be sent again.
void leaderboard_remove(App *app, const char *table, const Leader *entry);

typedef enum {
    SEND_NOT_ASKED,
    SEND_REFUSED,
    SEND_UNDER_WAY,
    SEND_LATER,    // even after a restart
    SEND_UNSTORED, // it is tried again only while the app is open
    SEND_DONE,
} SendState;

// Sets `rank` to the name's, if the game was listed a moment ago, or else to 0.
SendState leaderboard_send_state(App *app, const Score *score, int *rank);

// Gives a game the player's present name, and sends it to this server now or when it can.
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
