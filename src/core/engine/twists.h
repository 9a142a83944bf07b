// The list of twists. Each one's behaviour is a file in twists/.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Twists act in this order, which is part of the rules. Add at the end.
typedef enum {
    TWIST_WRAP,
    TWIST_FASTER,
    TWIST_BLOCKS,
    TWIST_PORTALS,
    TWIST_FLIP,
    TWIST_WINGS,
    TWIST_POISON,
    TWIST_STATUES,
    TWIST_DARK,
    TWIST_BONUS,
    TWIST_ZEN,
    TWIST_COUNT,
} TwistId;

typedef uint32_t TwistSet;
#define TWIST_BIT(id) (UINT32_C(1) << (id))

static inline bool twists_have(TwistSet set, TwistId id) {
    return set & TWIST_BIT(id);
}

const char *twist_name(TwistId id);
const char *twist_help(TwistId id);
