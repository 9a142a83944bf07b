// Rates the moves that a racer has on this tick by how safe they are.
#pragma once

#include "players/racer/mind.h"

// From the worst.
typedef enum {
    SAFETY_FATAL,
    SAFETY_TRAPPED,   // it finds no way on that lasts
    SAFETY_COSTLY,    // onto something shunned, or into a random warp
    SAFETY_CONTESTED, // another head could take the same cell, and would not lose by it
    SAFETY_EXPOSED,   // another snake could cut it off, or is too near for a shy one
    SAFETY_NARROW,    // it has one way on, which new food or a new hazard could block
    SAFETY_SAFE,
} Safety;

typedef struct {
    Safety safety;
    int ticks;        // that the snake could live for after any of `moves`
    unsigned moves;   // the headings that are as safe as any
    Direction choice; // the one of those to take if nothing else matters
} MoveOptions;

// The headings that would not kill the snake or hold it up on this very tick.
unsigned open_moves(const Racer *racer);

MoveOptions options_rate(Racer *racer, unsigned moves);
