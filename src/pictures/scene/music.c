#include "scene/music.h"

#include "base/memory.h"

#include "base/hex.h"

#include <math.h>
#include <string.h>

enum { BARS = 16, PARTS = 3 };

typedef struct {
    int octave;
    float gain;
    int attack_ms, ring_ms; // it rings on for this long after its written end
    int overtone;           // which harmonic colours it,
    float colour;           // and how strongly at first
} Instrument;

// A part has a character for each step: a note as a hexadecimal degree of the scale, '-' to hold
// it, or '.' for a rest. A part of one bar is repeated, from the degree of each bar's chord.
typedef struct {
    int step_ms, steps_in_bar;
    float root_hz;
    const char *scale; // the semitones of each degree above the root, in hexadecimal
    const char *chords;
    const char *parts[PARTS];
    Instrument instruments[PARTS];
} Song;

// clang-format off
static const Song songs[WORLD_COUNT] = {
    // A whistled walk in G major, over a plucked chord.
    [WORLD_MEADOW] = {220, 8, 98.0F, "024579b", "0030534402310400",
        {"4-247-4-" "5-42-.12" "3-579-7-" "97-4--.." "5-257-9-" "a-97-.57" "8-648-b-" "86-4--.."
         "4-247-4-" "6-42-.46" "7-579-a-" "a8-5--.3" "4-797-4-" "6-868-6-" "7-47----" "--......",
         ".24..42.", "0-..4-.."},
        {{2, 0.3F, 25, 160, 2, 0.15F}, {1, 0.16F, 4, 260, 3, 0.35F}, {0, 0.28F, 8, 180, 2, 0.5F}}},
    // A boat song in F major, six to the bar, on wooden bars.
    [WORLD_SHORE] = {250, 6, 87.31F, "024579b", "0230153402313400",
        {"2--4-7" "6--4-." "5-73-5" "4----." "3--5-8" "7--5-." "3-57-9" "8----."
         "9--7-4" "6-9b-." "a-97-5" "8--5-." "357a-7" "8-6468" "7-----" "-.....",
         "047947", "0--4-."},
        {{2, 0.32F, 5, 350, 4, 0.22F}, {1, 0.1F, 30, 380, 2, 0.2F}, {0, 0.26F, 30, 250, 2, 0.5F}}},
    // Drips in D minor, each with its echo, over a drone.
    [WORLD_CAVERNS] = {260, 8, 73.42F, "023578a", "0055334402543640",
        {"7..4..2." "4...9.7." "5..7..9." "7......." "a..7..5." "3...5.7." "8..6..4." "6...8..."
         "9..7..4." "6..9..b." "9.7.5.7." "8...4..." "a..7..5." "6..8..a." "8..6..4." "7.......",
         "..4..7..", "0-------"},
        {{2, 0.34F, 3, 1100, 3, 0.3F}, {2, 0.08F, 3, 900, 5, 0.2F}, {0, 0.26F, 300, 500, 2, 0.7F}}},
    // A horn call in D, with a flat seventh, over a march.
    [WORLD_PEAKS] = {215, 8, 73.42F, "024579a", "0630064430160600",
        {"0-4-7---" "6--83---" "5-7-a-97" "9---7-.." "0-4-7-9-" "a--86-3-" "4-6-8-b-" "8-----.."
         "a--a7-5-" "9--97-4-" "8-a-8-5-" "6-8-a---" "b-9-7-4-" "6-3-6-8-" "7-------" "--......",
         "..4.7.44", "0-.00-.."},
        {{2, 0.26F, 50, 260, 2, 0.55F}, {1, 0.13F, 6, 160, 3, 0.4F}, {0, 0.28F, 8, 160, 3, 0.35F}}},
    // A slow glide in A, with a sharp fourth, over glittering runs.
    [WORLD_STARS] = {200, 8, 55.0F, "024679b", "0101521401015214",
        {"4---7-9-" "a---8---" "9---7-4-" "5-----.." "7---9-c-" "b---9-6-" "a-8-5-8-" "6-----.."
         "b---9-7-" "c---a-8-" "9-b-e---" "c-----.." "c-b-9-7-" "9---6---" "8-a-8-5-" "8---6-..",
         "0479b974", "0---0---"},
        {{2, 0.28F, 90, 600, 2, 0.35F}, {3, 0.06F, 3, 420, 2, 0.15F}, {1, 0.24F, 60, 400, 2, 0.4F}}},
};
// clang-format on

static float pitch_of(const Song *song, int degree, int octave) {
    float hz = song->root_hz * (float)(1 << (octave + degree / 7));
    for (int semitones = hex_value(song->scale[degree % 7]); semitones > 0; semitones--)
        hz *= 1.0594631F;
    return hz;
}

// A sine of so many turns, to a thousandth. The real one is a call to the page in a browser.
static float wave(float turns) {
    float x = 1 - 2 * (turns - (float)(int)turns), arch = 4 * x * (1 - fabsf(x));
    return arch * (0.775F + 0.225F * fabsf(arch));
}

typedef struct {
    float *samples;
    int count, rate;
} Block;

// `start` counts from the block's first sample. The note rises from silence and falls back to it.
static void add_note(Block block, const Instrument *voice, float hz, int start, int length) {
    float step = hz / block.rate, attack = 1000.0F / (voice->attack_ms * block.rate);
    for (int i = MAX(0, -start); i < MIN(length, block.count - start); i++) {
        float left = 1 - (float)i / length, turns = i * step;
        float level = wave(turns) + voice->colour * left * wave(turns * voice->overtone);
        block.samples[start + i] += voice->gain * MIN(1, i * attack) * left * left * level;
    }
}

static int samples_in_step(const Song *song, int rate) {
    return song->step_ms * rate / 1000;
}

int music_length(WorldId world, int rate) {
    return BARS * songs[world].steps_in_bar * samples_in_step(&songs[world], rate);
}

static void add_part(const Song *song, int part, int first, Block block) {
    const Instrument *voice = &song->instruments[part];
    const char *notes = song->parts[part];
    int written = (int)strlen(notes), steps = BARS * song->steps_in_bar;
    int step = samples_in_step(song, block.rate);
    // The end of the round before still rings at the start of this one.
    for (int i = -2 * song->steps_in_bar; i < steps; i++) {
        const char *note = &notes[(i + steps) % written];
        int start = i * step - first;
        int length = (1 + (int)strspn(note + 1, "-")) * step + voice->ring_ms * block.rate / 1000;
        if (*note == '-' || *note == '.' || start + length <= 0 || start >= block.count)
            continue;
        char chord = written < steps ? song->chords[(i + steps) % steps / song->steps_in_bar] : '0';
        add_note(block, voice, pitch_of(song, hex_value(*note) + hex_value(chord), voice->octave),
                 start, length);
    }
}

void music_add(WorldId world, int rate, int first, float *samples, int count) {
    for (int part = 0; part < PARTS; part++)
        add_part(&songs[world], part, first, (Block){samples, count, rate});
}
