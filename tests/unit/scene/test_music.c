#include "fixture.h"

#include "scene/music.h"

#include <math.h>
#include <stdlib.h>

enum { RATE = 8000 };

static float *whole_tune(WorldId world) {
    float *samples = allocate((size_t)music_length(world, RATE), sizeof *samples);
    music_add(world, RATE, 0, samples, music_length(world, RATE));
    return samples;
}

// The strength of one pitch in some samples.
static float strength(const float *samples, int count, float hz) {
    float along = 0, across = 0;
    for (int i = 0; i < count; i++) {
        along += samples[i] * cosf(6.2831853F * hz * i / RATE);
        across += samples[i] * sinf(6.2831853F * hz * i / RATE);
    }
    return sqrtf(along * along + across * across) / count;
}

TEST(every_tune_is_evenly_loud_and_joins_its_own_start_without_a_click) {
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        int length = music_length(world, RATE);
        assert_in_range(length / RATE, 20, 40);
        float *samples = whole_tune(world), peak = 0, steepest = 0;
        double power = 0;
        for (int i = 0; i < length; i++) {
            peak = MAX(peak, fabsf(samples[i]));
            power += samples[i] * samples[i];
            steepest = MAX(steepest, fabsf(samples[i] - samples[MAX(i - 1, 0)]));
        }
        assert_true(peak < 1);
        assert_in_range((int)(100 * sqrt(power / length)), 12, 22);
        assert_true(fabsf(samples[0] - samples[length - 1]) < steepest / 4);
        free(samples);
    }
}

TEST(a_tune_is_the_same_however_it_is_cut_up) {
    uint32_t seed = 1;
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        int length = music_length(world, RATE);
        float *whole = whole_tune(world), *pieced = allocate((size_t)length, sizeof *pieced);
        for (int first = 0, count; first < length; first += count) {
            count = 1 + roll(&seed, MIN(3000, length - first));
            music_add(world, RATE, first, pieced + first, count);
        }
        assert_memory_equal(whole, pieced, (size_t)length * sizeof *whole);
        free(whole);
        free(pieced);
    }
}

TEST(each_tune_opens_on_its_own_note_in_tune) {
    // D5, A4, D5, D4 and E4.
    static const float first_notes[WORLD_COUNT] = {587.33F, 440, 587.33F, 293.66F, 329.63F};
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        float *samples = whole_tune(world), hz = first_notes[world];
        float on_pitch = strength(samples, RATE / 3, hz);
        assert_true(on_pitch > 4 * strength(samples, RATE / 3, hz * 1.03F));
        assert_true(on_pitch > 4 * strength(samples, RATE / 3, hz / 1.03F));
        free(samples);
    }
}

RUN_TESTS(CASE(every_tune_is_evenly_loud_and_joins_its_own_start_without_a_click),
          CASE(a_tune_is_the_same_however_it_is_cut_up),
          CASE(each_tune_opens_on_its_own_note_in_tune))
