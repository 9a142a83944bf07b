// How a game ended, or how it stands: what a result line says.
#pragma once

#include "engine/game.h"

typedef struct {
    Status status;
    int winner;
    uint32_t ticks;
    int64_t time_ms;
    uint64_t hash;
    int snake_count;
    struct {
        Cause cause;
        PieceId killer;
        int score, length;
    } snakes[MAX_SNAKES];
} Outcome;

Outcome game_outcome(const Game *game);
