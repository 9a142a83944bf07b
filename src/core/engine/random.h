// Random numbers without state: each is a function of the seed and of what it
// is for, so that one draw never shifts another.
#pragma once

#include <stdint.h>

// These values are part of the rules. Add at the end.
typedef enum {
    STREAM_FOOD,
    STREAM_PLACES,
    STREAM_WARP,
    STREAM_DAILY,
    STREAM_BLOCKS,
    STREAM_PORTALS,
    STREAM_WINGS,
    STREAM_POISON,
    STREAM_BONUS,
    STREAM_BRIDGES,
    STREAM_MIRROR,
    STREAM_KEYS,
    STREAM_CRATES,
    STREAM_GATES,
    STREAM_SHIELDS,
    STREAM_MINES,
} Stream;

// Names the n-th decision of a stream.
uint64_t random_key(uint32_t seed, Stream stream, uint32_t n);

// A number from 0 to bound - 1, for one attempt at that decision.
uint32_t random_below(uint64_t key, uint32_t attempt, uint32_t bound);
