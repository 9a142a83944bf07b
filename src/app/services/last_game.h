// The rules and seats of the game that was played last, for Play on the title.
#pragma once

#include "app/shell/shell.h"

void last_game_remember(App *app, const Rules *rules, uint32_t seed, const Seat seats[]);

// For a level that is being renamed or deleted.
void last_game_forget_level(App *app, const Level *level);

// NULL if there is none, or the notes are not listed yet. It lasts until the next call.
const Replay *last_game(App *app);
