// Keeps the place in a tune, and fades it in and out so that it never clicks.
#pragma once

#include "app/view.h"

// Start from {0}, and set `wanted`.
typedef struct {
    Music wanted;
    WorldId world; // that is playing, or fading out
    int played;    // samples
    float gain;
} Jukebox;

// Writes the next samples, at SOUND_RATE.
void jukebox_play(Jukebox *jukebox, float *samples, int count);
