// The leaderboard: reading it, and sending the scores that the player has chosen to.
#pragma once

#include "app/state.h"

// Fills app->online with a table's leaders, in time.
void online_load(App *app, const char *table);

// Finds the score to beat in the table being played.
void online_load_top(App *app);

bool online_can_send(const App *app, const Record *record);

// Marks a record for this server and sends it, now or when that is possible.
// `replay` saves loading it, and may be NULL.
void online_send(App *app, Record *record, const Replay *replay);

// Sends the next record that is marked for this server, if none is under way.
void online_send_waiting(App *app);

// The reply to a request for a replay to send.
void online_send_loaded(App *app, int64_t serial, const Reply *reply);

void online_take_reply(App *app, const Request *request, const Reply *reply);
