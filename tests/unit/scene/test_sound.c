#include "fixture.h"

#include <math.h>
#include <stdlib.h>

TEST(every_sound_is_short_audible_and_free_of_clicks) {
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        int length = sound_length(sound);
        if (length == 0 && sound >= SOUND_OF_PIECE &&
            pieces[sound - SOUND_OF_PIECE].appeal == APPEAL_NONE)
            continue;
        assert_in_range(length, 1000, SOUND_RATE - 1);
        float *samples = sound_synthesise(sound), peak = 0;
        for (int i = 0; i < length; i++)
            peak = MAX(peak, fabsf(samples[i]));
        assert_true(peak > 0.05F && peak <= 1);
        assert_true(fabsf(samples[0]) < 0.001F && fabsf(samples[length - 1]) < 0.001F);
        free(samples);
    }
}

TEST(a_happening_is_heard_once_and_only_while_it_is_news) {
    Game *game = new_game((Rules){0}, 1);
    Scene *scene = new_scene();
    Surface surface = {768, 696, 1, false};
    Happening happening = {.kind = HAPPENED_EAT, .piece = PIECE_FOOD};
    View view = view_of(game, LOOK_CLASSIC);
    view.board.happenings = &happening;
    view.board.happening_count = 1;
    assert_int_equal(scene_draw(scene, &view, surface, 0)->sounds,
                     SOUND_BIT(SOUND_OF_PIECE + PIECE_FOOD));
    assert_int_equal(scene_draw(scene, &view, surface, 0)->sounds, 0);
    happening = (Happening){.kind = HAPPENED_BEST, .serial = 1};
    assert_int_equal(scene_draw(scene, &view, surface, 0)->sounds, 1 << SOUND_BEST);
    happening.serial++;
    assert_int_equal(scene_draw(scene, &view, surface, MILLISECONDS(5000))->sounds, 0);
    happening.serial++;
    view.board.is_backdrop = true;
    assert_int_equal(scene_draw(scene, &view, surface, 0)->sounds, 0);
    scene_destroy(scene);
    game_destroy(game);
}

RUN_TESTS(CASE(every_sound_is_short_audible_and_free_of_clicks),
          CASE(a_happening_is_heard_once_and_only_while_it_is_news))
