// The leaderboard: the score to beat, and sending the scores that the player has chosen to.
#pragma once

#include "app/services/records.h"

// A request for a table's best entries.
Request leaderboard_query(App *app, const char *table, int limit);

// Finds the top score of a table, or with NULL forgets the last one.
void leaderboard_load_top(App *app, const char *table);

// 0 until it is known.
int leaderboard_top(App *app);

bool leaderboard_can_send(App *app, const Record *record);

// Marks a record for this server and sends it, now or when that is possible.
// `replay` saves loading it, and may be NULL.
void leaderboard_send(App *app, Record *record, const Replay *replay);

// Sends the next record that is marked for this server, if none is under way.
void leaderboard_send_waiting(App *app);

// A send that failed is tried again after a while, or sooner if there is reason to hope.
void leaderboard_advance(App *app);
void leaderboard_retry_now(App *app);
Time leaderboard_next_wake(App *app);
