// The cells that a player means to enter, in order.
#pragma once

#include "base/memory.h"
#include "engine/game.h"

#include <string.h>

typedef struct {
    Cell *cells;
    size_t capacity;
    int count;
} Plan;

static inline void plan_resize(Plan *plan, int count) {
    plan->cells = reserve(plan->cells, &plan->capacity, (size_t)count, sizeof(Cell));
    plan->count = count;
}

static inline void plan_set(Plan *plan, const Cell *cells, int count) {
    plan_resize(plan, count);
    memcpy(plan->cells, cells, (size_t)count * sizeof(Cell));
}
