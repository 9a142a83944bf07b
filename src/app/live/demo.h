// A game that the computer plays for show: behind the title, or in a picture.
#pragma once

#include "app/live/pacer.h"
#include "players/player.h"

// Start from {0}, and set `pacer.serial`.
typedef struct {
    Game *game;
    Player *players[MAX_SNAKES];
    Pacer pacer;
} Demo;

// Begins at rest, a few foods into a game of settled rules. `seat` steers every snake from there.
void demo_open(Demo *demo, const Rules *rules, uint32_t seed, Seat seat);
void demo_close(Demo *demo);

// Sets it going, with its first tick a tick's length from now.
void demo_run(Demo *demo, Time now);

// Plays what is due.
void demo_advance(Demo *demo, Time now);

// Whether it has ended, or has got too crowded to look good.
bool demo_is_spent(const Demo *demo);
