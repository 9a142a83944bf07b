// The game that the player has in hand: starting it, keeping it for later, and storing its result.
#pragma once

#include "app/live/live_round.h"
#include "app/shell/shell.h"
#include "formats/score.h"

// Only `rules` is needed. They need not be settled.
typedef struct {
    const Rules *rules;
    const Seat *seats;    // NULL for people
    const uint32_t *seed; // NULL for a new one each game
    const Replay *ghost;
    bool is_trial; // of the editor's level: nothing is stored
} Launch;

// What screens may know of the latest game.
typedef struct {
    bool is_trial, new_best;
    int64_t record; // its serial once it has ended, or 0
    char table[TABLE_KEY_SIZE];
} SessionFacts;

const SessionFacts *session_facts(App *app);
LiveRound *session_live(App *app);

// Returns false, and says why, if these rules cannot be played.
bool session_start(App *app, const Launch *launch);

// A fresh game under the same rules, or the next round of a versus match.
void session_again(App *app);

// Plays what is due, and stores the result once there is one.
void session_advance(App *app);

// Looks up the scores to beat. Help from a program moves a game to another table.
void session_find_best(App *app);

// Stores the game in progress, if it is worth continuing.
void session_keep(App *app);

// The same, and ends it.
void session_leave(App *app);

void session_load_suspended(App *app);

// The game that can be continued, or NULL.
const Replay *session_suspended(App *app);

// Whether keeping the present game would cost that one its place.
bool session_displaces(App *app);

void session_continue(App *app);
