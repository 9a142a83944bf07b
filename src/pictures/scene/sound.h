// Short effects, made from a few notes each.
#pragma once

typedef enum {
    SOUND_TURN,
    SOUND_EAT,
    SOUND_POISON,
    SOUND_BONUS,
    SOUND_DEATH,
    SOUND_WIN,
    SOUND_BEST,
    SOUND_COUNT,
} Sound;

enum { SOUND_RATE = 44100 };

// How many samples it lasts: less than a second's worth.
int sound_length(Sound sound);

// Its mono samples, from -1 to 1 at full volume. Release them with free().
float *sound_synthesise(Sound sound);
