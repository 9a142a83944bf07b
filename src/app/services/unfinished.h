// Every game that is not among the stored ones yet. Each is a note from its first seconds. When
// it ends, the note is marked so, the game is stored, and only then is the note removed. Whatever
// a crash or a full disk leaves half done is finished when the notes are next listed.
#pragma once

#include "app/services/kept_game.h"

// Beyond this many, the oldest moves to the stored games.
enum { MAX_UNFINISHED = 20 };

// Lists the notes again, which other copies may have changed.
void unfinished_refresh(App *app);

// The same as a ReplyHandler, for whoever must act on a fresh list.
void unfinished_take_list(App *app, const Request *request, const Reply *reply);

// The games that wait to be continued, from the latest. NULL past the last.
const KeptSummary *unfinished_at(App *app, int index);

// Says why in a notice if it fails.
bool unfinished_open(App *app, const char *key, KeptGame *kept);

// Writes a game's note. `ghost` may be NULL.
void unfinished_keep(App *app, const Ticket *ticket, const Replay *replay, const Replay *ghost);

// Puts a game among the stored ones, finished or not. If its match goes on, the next round is kept.
void unfinished_end(App *app, const Ticket *ticket, const Replay *replay);

// The ticket and the start of the round that follows one.
Ticket unfinished_next_round(App *app, const Ticket *ticket, const Replay *round, Replay *next);

void unfinished_discard(App *app, const char *key);

// Removes the notes of games that are now safely stored.
void unfinished_sweep(App *app);
