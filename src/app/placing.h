// Finds a place for a card among things that it should not cover, in pixels or in characters.
#pragma once

#include "engine/geometry.h"

#include <stdbool.h>

typedef struct {
    int x, y, width, height;
} Area;

enum { MAX_KEPT_CLEAR = 32 };

// Start from {0}.
typedef struct {
    Area areas[MAX_KEPT_CLEAR];
    int weights[MAX_KEPT_CLEAR]; // how bad it is to cover each
    int count;
    bool has_failed; // a card has had to cover what weighs more than CLEAR_IF_POSSIBLE
} Clearings;

enum { CLEAR_IF_EASY = 1, CLEAR_IF_POSSIBLE = 30, CLEAR_ALWAYS = 1000 };

// Any beyond the limit are ignored.
void keep_clear(Clearings *clearings, Area area, int weight);

// The place within `room` that covers least, and of those the highest in the middle, or else at a
// side. It is then kept clear itself.
Area place_card_clear(Clearings *clearings, Area room, Point size);
