// Computer players: the state of a game in, a direction out. They use only what
// a person could see (docs/autopilot.md has the details for the dark), and their
// effort is bounded by counts, so games repeat.
#pragma once

#include "engine/game.h"

typedef struct Player Player;

// A rival or the autopilot, for one snake of a game at any point of its play.
Player *player_create(Seat seat, const Game *game, int snake);

// Accepts NULL.
void player_destroy(Player *player);

// The direction for the next tick, or the heading once the snake's game is over. Asking twice gives
// the same answer, and the game need not have followed earlier answers.
Direction player_choose(Player *player, const Game *game);

// Whether, as of its latest choice, it is certain to win.
bool player_is_sure(const Player *player);

// The cells that it means to enter, starting with its latest choice. Returns
// how many; they are valid until it next chooses.
int player_plan(const Player *player, const Cell **cells);
