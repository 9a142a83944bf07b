// Opponents to measure the rivals against: bots that hide or stall, and a simulated newcomer.
// bench/rivals.c uses them too.
#pragma once

#include "players/player.h"

typedef enum {
    SPAR_CIRCLER,  // never eats, and turns in the smallest circle, in the middle of the board
    SPAR_GUARD,    // goes round and round one food, so that nobody can have it
    SPAR_HUGGER,   // runs along the outermost floor that is not about to close
    SPAR_NEWCOMER, // goes for food, but sees things late and sometimes errs
    SPAR_CLUMSY,   // the same, and errs three times as often
    SPAR_COUNT,
} Spar;

const char *spar_name(Spar spar);

// Plays a round of two snakes to its end: `spar` steers one of them, and a rival the other.
void spar_play(Game *game, int snake, Spar spar, Seat rival);
