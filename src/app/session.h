// What happens around a match: starting it, keeping it for later, and storing its result.
#pragma once

#include "app/state.h"

// Only `rules` is needed. They need not be settled.
typedef struct {
    const Rules *rules;
    const Seat *seats;    // NULL for people
    const uint32_t *seed; // NULL for a new one each game
    const Replay *ghost;
    bool is_trial;
} Launch;

// Opens the play screen, or says why these rules cannot be played.
void session_start(App *app, const Launch *launch);

// A fresh game under the same rules, or the next round of a versus match.
void session_again(App *app);

// Takes up the suspended game.
void session_continue(App *app);

// Whether there is anything to lose: a tick played, or a round of the match won.
bool session_has_begun(const App *app);

// Stores the game in progress, if it is worth continuing.
void session_keep(App *app);

// The same, and ends the match.
void session_leave(App *app);

// Plays what is due. Opens the pause or result screen when it is time.
void session_advance(App *app);

// Looks up the scores to beat. Help from a program moves a game to another table.
void session_find_best(App *app);

bool session_match_is_won(const App *app);
bool session_has_next_round(const App *app);

void session_take_suspended(App *app, const Reply *reply);
void session_take_answer(App *app, const Request *request, const Reply *reply);
