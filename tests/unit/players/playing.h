// Lets players loose on games.
#pragma once

#include "players/player.h"
#include "unit.h"

// One tick, with a player for each snake.
void step_players(Game *game, Player *const players[]);

// Plays until the game is over or has reached a tick, with a seat for each snake.
// Returns the most ticks for which nobody ate.
uint32_t play_seats(Game *game, const Seat seats[], uint32_t last_tick);
