// Some twists make a tick cost a hundred times more than a plain one, so a limit on ticks
// alone would let a replay of 300 bytes keep whoever checks it busy for a minute.
#pragma once

#include "engine/rules.h"

// An upper estimate of work, in about nanoseconds, for each tick and for each food eaten.
// The figures are frozen: raising one would refuse replays that were sound.
// bench/replay.c measures them.
typedef struct {
    int tick, food;
} Effort;

// The most that a replay may add up to.
#define MAX_EFFORT UINT64_C(2000000000)

Effort rules_effort(const Rules *rules);

// The effort of a food at which a twist does so much work for each segment of a body.
int effort_for_each_segment(const Rules *rules, int work);

static inline uint64_t effort_total(Effort effort, uint32_t ticks, int foods_eaten) {
    return (uint64_t)effort.tick * ticks + (uint64_t)effort.food * (uint64_t)foods_eaten;
}
