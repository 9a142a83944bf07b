// Steering by two keys or two halves of the screen, and the browser's Back.
#include "rig.h"

#include <string.h>

static Rig *play_with(const char *setting, const char *value, bool has_touch) {
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, &(Rules){0});
    options.has_touch = options.in_browser = has_touch;
    assert_true(setting_read(&options.settings, setting, value, &(Error){0}));
    rig_start(rig, options);
    return rig;
}

TEST(two_keys_turn_as_the_snake_sees_it_and_twice_make_a_u_turn) {
    Rig *rig = play_with("two_keys", "yes", false);
    press(rig, PRESS_UP);
    assert_head_at(rig, 11, 8);
    press(rig, PRESS_RIGHT);
    press(rig, 'd');
    pass(rig, 2 * 125);
    assert_head_at(rig, 10, 9);
    press(rig, PRESS_DOWN);
    press(rig, PRESS_LEFT);
    pass(rig, 125);
    assert_head_at(rig, 10, 10);
    rig_destroy(rig);
}

TEST(a_hint_names_the_key_that_follows_it) {
    Rig *rig = play_with("two_keys", "yes", false);
    type(rig, "dv");
    int turns = 0;
    while (game(rig)->snakes[0].score < 3) {
        press(rig, 'v');
        const char *hint = view(rig)->status;
        Key key = strstr(hint, "turn left")    ? PRESS_LEFT
                  : strstr(hint, "turn right") ? PRESS_RIGHT
                                               : PRESS_UP;
        if (key == PRESS_UP)
            assert_contains(hint, "straight on");
        turns += key != PRESS_UP;
        press(rig, key);
        assert_true(game(rig)->status == STATUS_PLAYING && game(rig)->tick < 2000);
    }
    assert_true(turns > 1);
    rig_destroy(rig);
}

TEST(a_held_key_turns_once_and_a_controller_steers_as_ever) {
    Rig *rig = play_with("two_keys", "yes", false);
    for (int i = 0; i < 4; i++)
        send(rig, (Input){.kind = INPUT_KEY, .key = PRESS_LEFT, .step = i > 0});
    pass(rig, 2 * 125);
    assert_head_at(rig, 10, 5);
    send(rig, (Input){.kind = INPUT_PAD, .key = PRESS_RIGHT});
    send(rig, (Input){.kind = INPUT_PAD, .key = PRESS_RIGHT});
    pass(rig, 2 * 125);
    assert_head_at(rig, 12, 5);
    rig_destroy(rig);
}

TEST(the_arrows_are_offered_only_while_a_person_steers) {
    Rig *rig = play_with("touch", "dpad", true);
    assert_int_equal(view(rig)->touch, TOUCH_DPAD);
    assert_string_equal(view(rig)->status, "Tap an arrow to start");
    press(rig, 't');
    assert_int_equal(view(rig)->touch, TOUCH_SWIPE);
    press(rig, 't');
    assert_true(view(rig)->layout == LAYOUT_BOARD && view(rig)->touch == TOUCH_SWIPE);
    rig_destroy(rig);
}

TEST(back_pauses_a_game_and_then_leaves_it_kept) {
    Rig *rig = play_with("touch", "swipe", true);
    press(rig, PRESS_UP);
    send(rig, (Input){.kind = INPUT_BACK});
    assert_string_equal(view(rig)->title, "Paused");
    send(rig, (Input){.kind = INPUT_BACK});
    assert_int_equal(view(rig)->depth, 0);
    assert_non_null(item_named(rig, "Continue"));

    choose(rig, "Play");
    send(rig, (Input){.kind = INPUT_BACK});
    assert_int_equal(view(rig)->layout, LAYOUT_TITLE);
    rig_destroy(rig);
}

RUN_TESTS(CASE(two_keys_turn_as_the_snake_sees_it_and_twice_make_a_u_turn),
          CASE(a_hint_names_the_key_that_follows_it),
          CASE(a_held_key_turns_once_and_a_controller_steers_as_ever),
          CASE(the_arrows_are_offered_only_while_a_person_steers),
          CASE(back_pauses_a_game_and_then_leaves_it_kept))
