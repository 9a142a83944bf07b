// The player's best game in a table, with the time at which it ate each food.
#pragma once

#include "app/services/records.h"

typedef struct {
    int64_t uid;
    Replay replay;
    int64_t *food_ms; // from the first food
    int foods;
} BestRun;

// NULL if there is none, or until it has been loaded. Like records_find(), simply call it each
// time. It is valid until the next reply.
const BestRun *best_run(App *app, const char *table);
