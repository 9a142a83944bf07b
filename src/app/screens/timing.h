// What a game against the clock adds to the play and result screens: the clock itself, splits
// against the player's best, and that game as a ghost.
#pragma once

#include "app/shell/shell.h"

// Whether settled rules are those of a time trial, or of a level as it was meant to be played.
bool is_timed(const Rules *rules);

// Call it whenever the game in hand may have moved on. Returns when to be called next.
Time timing_advance(App *app);

// Declares the clock of a game that is on show. In a view that has its board, it runs between
// ticks.
void timing_show_clock(Ui *ui, const Game *game);

// Declares the latest split of the game in hand. Returns false if there is none to show.
bool timing_show_split(App *app, Ui *ui);

// For a game that was won: "1.25 s ahead of your best.", or nothing.
const char *timing_verdict(App *app, Ui *ui);

// Whether there is a ghost that the player chose, as against the best run that comes by itself.
bool timing_races_other(App *app);
