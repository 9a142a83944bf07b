// One game of `snake sim`: its players, its trace and its recording.
#pragma once

#include "cli/options.h"
#include "engine/outcome.h"

#include <stdatomic.h>

// What the games of a run share, across threads.
typedef struct {
    const Options *options;
    Rules rules;
    Seat seats[MAX_SNAKES];
    uint32_t max_ticks;
    atomic_bool has_warned[MAX_SNAKES]; // about that seat's bot
    atomic_bool is_abandoned;           // games stop early, and their outcomes mean nothing
} Sim;

bool sim_play(Sim *sim, uint32_t seed, Outcome *outcome, Error *error);
