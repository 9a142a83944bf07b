// How a game stands, for the screens that show a board.
#pragma once

#include "app/scenery.h"
#include "app/shell/shell.h"

// The look, the score line and the figures that go with any game on show.
// `is_own` is as for seat_title().
void show_game(App *app, Ui *ui, const Game *game, const Replay *replay, bool is_own);

// The same for the match being played, with its board.
void show_live_round(App *app, Ui *ui);

// Gives the view's look a world's colours and scenery.
void show_world(Ui *ui, WorldId world);

// Declares the time within which a medal is won.
void medal_stat(Ui *ui, Medal medal, int ms);
