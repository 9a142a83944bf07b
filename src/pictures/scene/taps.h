// Tells the second half of a double tap, or a double click, from a tap that is meant.
#pragma once

#include "app/view.h"

// The latest that counted. Start from {0}.
typedef struct {
    float x, y;
    Time until;
    uint32_t page;
    int item_count;
} Tap;

// Whether a press would hit something that the one just before it has put under the finger, and
// must be ignored. Call it for every press, with its place in points.
bool tap_is_stray(Tap *last, const View *view, float x, float y, Time now);
