// How a game ended, or how it stands: what a result line says.
#pragma once

#include "engine/game.h"

typedef struct {
    Status status;
    int winner;
    uint32_t ticks;
    uint64_t hash;
    int snake_count;
    struct {
        Cause cause;
        int score, length;
    } snakes[MAX_SNAKES];
} Outcome;

Outcome game_outcome(const Game *game);
