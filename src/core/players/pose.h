// A head at some time to come. Ticks count from now: 1 is the next.
#pragma once

#include "engine/game.h"

enum { NEVER = INT32_MAX / 2 };

typedef struct {
    Cell cell;
    Direction heading; // with which it came onto the cell
    int tick;
} Pose;

// In steps, were nothing in the way.
static inline int steps_apart(const Board *board, Cell from, Cell to) {
    Point gap = board_gap(board, from, to);
    return gap.x + gap.y;
}
