// Asks the bots of a live round for their turns. The front end runs the programs.
#pragma once

#include "app/live/live_round.h"
#include "app/shell/shell.h"

// Call it when a round begins, after each advance, and when it ends.
void bots_begin(App *app, LiveRound *live);
void bots_follow(App *app);
void bots_end(App *app);
