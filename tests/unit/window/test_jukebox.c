#include "unit.h"

#include "scene/music.h"
#include "scene/sound.h"
#include "window/jukebox.h"

#include <math.h>

enum { BLOCK = 512, HALF_A_SECOND = SOUND_RATE / 2 / BLOCK };

// Returns the loudest sample. No step between two may be steep enough to click.
static float listen(Jukebox *jukebox, Music music, float *last) {
    float samples[BLOCK], peak = 0;
    jukebox->wanted = music;
    for (int block = 0; block < HALF_A_SECOND; block++) {
        jukebox_play(jukebox, samples, BLOCK);
        for (int i = 0; i < BLOCK; *last = samples[i++]) {
            assert_true(fabsf(samples[i] - *last) < 0.08F);
            peak = MAX(peak, fabsf(samples[i]));
        }
    }
    return peak;
}

TEST(a_tune_fades_out_keeps_its_place_and_gives_way_to_another) {
    Jukebox jukebox = {0};
    float last = 0;
    assert_true(listen(&jukebox, (Music){WORLD_SHORE, 100}, &last) > 0.3F);
    listen(&jukebox, (Music){0}, &last);
    int place = jukebox.played;
    assert_true(listen(&jukebox, (Music){0}, &last) == 0);
    assert_true(listen(&jukebox, (Music){WORLD_SHORE, 20}, &last) < 0.04F);
    assert_int_equal(jukebox.played, place + HALF_A_SECOND * BLOCK);

    listen(&jukebox, (Music){WORLD_PEAKS, 100}, &last);
    assert_int_equal(jukebox.world, WORLD_PEAKS);
    assert_true(jukebox.played < HALF_A_SECOND * BLOCK);
}

TEST(a_tune_goes_round) {
    Jukebox jukebox = {.played = music_length(WORLD_MEADOW, SOUND_RATE) - 1000};
    float last = 0;
    assert_true(listen(&jukebox, (Music){WORLD_MEADOW, 100}, &last) > 0.3F);
    assert_int_equal(jukebox.played, HALF_A_SECOND * BLOCK - 1000);
}

RUN_TESTS(CASE(a_tune_fades_out_keeps_its_place_and_gives_way_to_another), CASE(a_tune_goes_round))
