// What a versus round says about its players, and how it ends.
#include "fixture.h"

static const Surface surfaces[] = {{768, 696, 1, false}, {390, 422, 1, true}, {844, 390, 1, true}};

static View versus_view(const Game *game, LookId look) {
    static const char *const names[] = {"Ann", "Pip", "Sly", "Fang"};
    View view = view_of(game, look);
    for (int i = 0; i < MAX_SNAKES; i++)
        view.board.names[i] = names[i];
    view.aim = "First to 15 foods";
    return view;
}

TEST(the_aim_the_foods_and_the_keys_show_in_every_look) {
    Scene *scene = new_scene();
    Game *game = new_game((Rules){.mode = MODE_ARENA, .snakes = 4, .goal = 15}, 1);
    game->snakes[3].eaten = 12;
    for (LookId look = 0; look < LOOK_COUNT; look++) {
        View view = versus_view(game, look);
        view.board.keys[0] = "WASD";
        for (int i = 0; i < COUNT_OF(surfaces); i++) {
            view.board.countdown = 0;
            const Frame *frame = scene_draw(scene, &view, surfaces[i], 0);
            const Shape *aim = find_text(frame, "First to");
            assert_true(aim && aim->text.y > aim->text.size * 0.7F &&
                        aim->text.y < surfaces[i].height);
            assert_non_null(find_text(frame, "12/15"));
            assert_null(find_text(frame, "WASD"));
            view.board.countdown = 3;
            assert_non_null(find_text(scene_draw(scene, &view, surfaces[i], 0), "WASD"));
        }
    }
    game_destroy(game);
    scene_destroy(scene);
}

TEST(each_rival_has_a_face_of_its_own_in_every_look) {
    Scene *scene = new_scene();
    Game *game = new_game((Rules){.snakes = 2}, 1);
    for (LookId look = 0; look < LOOK_COUNT; look++) {
        View view = versus_view(game, look);
        uint64_t prints[SEAT_COUNT];
        for (Seat seat = SEAT_HUMAN; seat <= SEAT_HARD; seat++) {
            view.board.seats[1] = seat;
            prints[seat] = fingerprint(scene_draw(scene, &view, surfaces[0], 0), false);
            for (Seat other = SEAT_HUMAN; other < seat; other++)
                assert_int_not_equal(prints[seat], prints[other]);
        }
    }
    game_destroy(game);
    scene_destroy(scene);
}

TEST(only_the_match_has_confetti_and_both_results_have_the_score) {
    Game *game = new_game((Rules){.snakes = 2}, 1);
    game->status = STATUS_OVER;
    game->winner = 1;
    for (int i = 0; i < 2 * LOOK_COUNT; i++) {
        Scene *scene = new_scene();
        View view = versus_view(game, (LookId)(i / 2));
        view.aim = NULL;
        view.layout = LAYOUT_RESULT;
        view.ending = ending_of(view.look, game, false);
        view.ending.ends_match = i % 2;
        view.board.wins[1] = 2 + i % 2;
        view.board.happenings = &(Happening){.kind = HAPPENED_WIN, .snake = 1};
        view.board.happening_count = 1;
        const Frame *frame = scene_draw(scene, &view, (Surface){500, 300, 1, false}, 0);
        assert_int_equal(frame->sounds, SOUND_BIT(i % 2 ? SOUND_MATCH : SOUND_WIN));
        frame = scene_draw(scene, &view, (Surface){500, 300, 1, false}, MILLISECONDS(1200));
        assert_int_equal(frame->animating, i % 2);
        assert_non_null(find_text(frame, i % 2 ? "3" : "2"));
        scene_destroy(scene);
    }
    game_destroy(game);
}

RUN_TESTS(CASE(the_aim_the_foods_and_the_keys_show_in_every_look),
          CASE(each_rival_has_a_face_of_its_own_in_every_look),
          CASE(only_the_match_has_confetti_and_both_results_have_the_score))
