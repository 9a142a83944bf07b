// What a stage, or any level with medals, adds to the play and result screens.
#pragma once

#include "app/shell/shell.h"

// Call it before the game in hand moves on, so that its result can say what it changed.
void stage_note_career(App *app);

// Declares the best medal that is still in reach.
void stage_show_target(App *app, Ui *ui);

// Rewrites a result that has been declared as any other game's.
void stage_show_result(App *app, Ui *ui);

// Declares the way on from a stage that was won.
void stage_run_next(App *app, Ui *ui);
