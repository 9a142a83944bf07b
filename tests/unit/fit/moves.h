// What a walk through the app does next: whatever it has not tried on that screen, or else what
// leads soonest to a screen where something is untried.
#pragma once

#include "../app/rig.h"

enum { MOVE_SLOTS = 65521, MOST_SCREENS = 256 };

typedef struct {
    uint16_t times;
    uint8_t leads_to; // a screen, the last time
} Attempt;

// Start from zeros.
typedef struct {
    const void *screens[MOST_SCREENS];
    int distances[MOST_SCREENS]; // from something untried, as last reckoned
    Attempt made[MOVE_SLOTS];    // by a hash of the screen and the move
    uint32_t seed;
} Moves;

void moves_make_next(Moves *moves, Rig *rig);
