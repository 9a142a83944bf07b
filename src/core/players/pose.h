// A head at some time to come. Ticks count from now: 1 is the next.
#pragma once

#include "engine/game.h"

enum { NEVER = INT32_MAX / 2 };

typedef struct {
    Cell cell;
    Direction heading; // with which it came onto the cell
    int tick;
} Pose;
