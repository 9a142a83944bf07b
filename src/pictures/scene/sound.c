#include "scene/sound.h"

#include "base/memory.h"
#include "scene/art/art.h"

#include <math.h>

enum { ATTACK_SAMPLES = SOUND_RATE / 250 };

static const Tone tunes[SOUND_OF_PIECE][MAX_NOTES] = {
    [SOUND_TURN] = {{0, 35, 330, 260, 0.12F, 0}},
    [SOUND_DEATH] = {{0, 140, 150, 50, 0.5F, 0.2F}, {40, 460, 330, 98, 0.3F, 0.35F}},
    [SOUND_WIN] = {{0, 170, 523, 523, 0.3F, 0.2F},
                   {110, 170, 659, 659, 0.3F, 0.2F},
                   {220, 170, 784, 784, 0.3F, 0.2F},
                   {330, 600, 1047, 1047, 0.3F, 0.15F},
                   {330, 600, 659, 659, 0.18F, 0.1F}},
    [SOUND_BEST] = {{120, 140, 784, 784, 0.25F, 0.1F},
                    {210, 140, 1047, 1047, 0.25F, 0.1F},
                    {300, 380, 1568, 1568, 0.25F, 0.05F}},
    [SOUND_MATCH] = {{0, 130, 784, 784, 0.3F, 0.35F},
                     {130, 130, 784, 784, 0.3F, 0.35F},
                     {260, 160, 1047, 1047, 0.3F, 0.35F},
                     {400, 590, 1568, 1568, 0.28F, 0.2F},
                     {400, 590, 659, 659, 0.25F, 0.35F}},
    [SOUND_SLIDE] = {{0, 70, 520, 660, 0.09F, 0}},
    [SOUND_SPLINTERS] = {{0, 90, 4000, 2000, 0.35F, NOISE},
                         {70, 200, 2500, 700, 0.3F, NOISE},
                         {0, 120, 180, 90, 0.3F, 0.4F}},
    [SOUND_BLAST] = {{0, 750, 1800, 90, 0.5F, NOISE}, {0, 420, 110, 35, 0.45F, 0.2F}},
};

static const Tone *notes_of(Sound sound) {
    static const Tune silence;
    if (sound < SOUND_OF_PIECE)
        return tunes[sound];
    const Art *art = art_of((PieceId)(sound - SOUND_OF_PIECE));
    return art ? art->tune.notes : silence.notes;
}

static int samples_in(int ms) {
    return ms * SOUND_RATE / 1000;
}

int sound_length(Sound sound) {
    int end = 0;
    for (int i = 0; i < MAX_NOTES; i++)
        end = MAX(end, samples_in(notes_of(sound)[i].start_ms) +
                           samples_in(notes_of(sound)[i].length_ms));
    return end;
}

// A note rises from silence and falls back to it, so that neither end clicks.
static void add_note(float *samples, const Tone *note) {
    int length = samples_in(note->length_ms);
    float phase = 0, hiss = 0;
    uint32_t noise = 1;
    for (int i = 0; i < length; i++) {
        float part = (float)i / length;
        float envelope = MIN(1, (float)i / ATTACK_SAMPLES) * (1 - part) * (1 - part);
        float step =
            (note->from_hz + (note->to_hz - note->from_hz) * part) * 6.2831853F / SOUND_RATE;
        // Noise is a new random level for each half turn of the phase.
        if ((int)((phase + step) / 3) != (int)(phase / 3)) {
            noise = noise * 1664525 + 1013904223;
            hiss = (float)(noise >> 16) / 32768 - 1;
        }
        phase += step;
        float level = note->edge < 0 ? hiss : sinf(phase) + note->edge * sinf(3 * phase);
        samples[i] += note->gain * envelope * level;
    }
}

float *sound_synthesise(Sound sound) {
    float *samples = allocate((size_t)sound_length(sound), sizeof *samples);
    for (int i = 0; i < MAX_NOTES; i++)
        add_note(samples + samples_in(notes_of(sound)[i].start_ms), &notes_of(sound)[i]);
    return samples;
}
