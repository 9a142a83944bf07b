// The cards that introduce a twist, the first time that a player meets it. They hold the round
// until they have been read.
#pragma once

#include "app/live/live_round.h"
#include "app/shell/shell.h"

// Call it when a round has begun.
void introductions_begin(App *app, LiveRound *live);

// Lets the round start once it is known that there is nothing to introduce.
void introductions_advance(App *app, LiveRound *live);

// The cards on show have been read.
void introductions_next(App *app, LiveRound *live);

// Returns whether more cards follow these.
bool introductions_show(App *app, const LiveRound *live, Ui *ui);
