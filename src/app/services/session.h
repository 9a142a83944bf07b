// The game that the player has in hand: starting it, keeping it safe, and storing its result.
#pragma once

#include "app/live/live_round.h"
#include "app/services/unfinished.h"

// Only `rules` is needed. They need not be settled.
typedef struct {
    const Rules *rules;
    const Seat *seats;    // NULL for people, and a level's own rivals
    const uint32_t *seed; // NULL for a level's own, or else a new one each game
    const Replay *ghost;
    bool is_trial; // of the editor's level: nothing is stored
} Launch;

LiveRound *session_live(App *app);
const Ticket *session_ticket(App *app);
bool session_is_trial(App *app);

// The key of the table that the game began in. After help from the computer it competes in none.
const char *session_table(App *app);

// Returns false, and says why, if these rules cannot be played.
bool session_start(App *app, const Launch *launch);

void session_continue(App *app, const KeptGame *kept);

// The seats in which people and rivals take up a game that was stored.
void seats_to_resume(Seat seats[MAX_SNAKES], const Replay *replay);

// A fresh game under the same rules, the next round of a match, or the new day's daily game.
void session_again(App *app);

// Whether this was the daily game of its day, and midnight has passed since.
bool session_day_is_over(App *app);

// Plays what is due, keeps the game now and then, and stores its result. Returns when to be
// called next.
Time session_advance(App *app);

// Whether another copy has continued the game, which has therefore ended here.
bool session_was_taken(App *app);

// Writes a game to the file of --record, if there is one.
void session_record(App *app, const Replay *replay);

// Whether leaving would keep the game.
bool session_is_kept(App *app);

// Stores the game in progress now, if it is worth continuing.
void session_keep(App *app);

// The same, and ends it.
void session_leave(App *app);
