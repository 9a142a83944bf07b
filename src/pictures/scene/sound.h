// Short effects, made from a few notes each.
#pragma once

#include "engine/pieces.h"

#include <stdint.h>

typedef enum {
    SOUND_TURN,
    SOUND_DEATH,
    SOUND_WIN,
    SOUND_BEST,
    SOUND_MATCH,
    SOUND_SLIDE,
    SOUND_SPLINTERS,
    SOUND_BLAST,
    SOUND_OF_PIECE, // plus a PieceId; its tune is with its art
    SOUND_COUNT = SOUND_OF_PIECE + PIECE_COUNT,
} Sound;

typedef uint64_t SoundSet;
#define SOUND_BIT(sound) (UINT64_C(1) << (sound))
_Static_assert(SOUND_COUNT <= 64, "a SoundSet has a bit for each sound");

typedef struct {
    int start_ms, length_ms;
    float from_hz, to_hz;
    float gain;
    float edge; // how much of the third harmonic, which makes a note buzz; or NOISE
} Tone;

// A hiss, which is duller the lower its pitch.
#define NOISE (-1.0F)

enum { MAX_NOTES = 5 };

typedef struct {
    Tone notes[MAX_NOTES];
} Tune;

enum { SOUND_RATE = 44100 };

// For a volume from 0 to 100. The ear hears loudness roughly as the square root of amplitude.
static inline float sound_gain(int volume) {
    return volume * volume / 10000.0F;
}

// How many samples it lasts: less than a second's worth, and 0 for a silent piece.
int sound_length(Sound sound);

// Its mono samples, from -1 to 1 at full volume. Release them with free().
float *sound_synthesise(Sound sound);
