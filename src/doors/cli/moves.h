// The turns of `snake sim --moves`, from its value or from standard input.
#pragma once

#include "base/text.h"
#include "engine/geometry.h"

typedef struct {
    const char *rest; // NULL for standard input
    uint64_t count;
} Moves;

typedef enum { MOVE_READ, MOVES_ENDED, MOVE_BAD } MoveResult;

bool moves_are_input(const char *value);
Moves moves_open(const char *value);

// From standard input, it waits for no more than this one move.
MoveResult moves_next(Moves *moves, Direction *turn, Error *error);

// Checks the whole value at once. Standard input can only be checked as it comes.
bool moves_check(const char *value, Error *error);
