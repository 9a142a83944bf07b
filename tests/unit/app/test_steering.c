// Steering and time, on a fake clock.
#include "rig.h"

#define WRAPPING ((Rules){.twists = TWIST_BIT(TWIST_WRAP)})

TEST(one_key_starts_a_game_from_the_title) {
    Rig *rig = rig_create();
    rig_restart(rig);
    press(rig, PRESS_ENTER);
    assert_int_equal(view(rig)->layout, LAYOUT_BOARD);
    rig_destroy(rig);
}

TEST(a_game_starts_on_any_key_but_into_the_neck) {
    Rig *rig = rig_play((Rules){0});
    press(rig, PRESS_LEFT);
    pass(rig, 5000);
    assert_int_equal(game(rig)->tick, 0);
    assert_true(app_next_wake(rig->app) == TIME_NEVER);
    press(rig, PRESS_RIGHT);
    assert_head_at(rig, 11, 8);

    rig_start(rig, rig_options(rig, &(Rules){.mode = MODE_TILES}));
    press(rig, 'A');
    assert_head_at(rig, 4, 5);
    rig_destroy(rig);
}

TEST(a_mode_that_waits_for_no_key_counts_down_and_takes_a_turn_meanwhile) {
    static const ModeId modes[] = {MODE_RUSH, MODE_DOTS, MODE_STROLL};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Rig *rig = rig_play((Rules){.mode = modes[i]});
        Direction turn = modes[i] == MODE_STROLL ? DIR_RIGHT : DIR_DOWN;
        press(rig, PRESS_UP + (Key)turn);
        for (int count = 3; count > 0; count--) {
            assert_int_equal(view(rig)->board.countdown, count);
            assert_int_equal(game(rig)->tick, 0);
            pass(rig, 400);
        }
        assert_int_equal(game(rig)->tick, 1);
        assert_int_equal(game(rig)->snakes[0].heading, turn);
        play_out(rig, PRESS_UP + (Key)turn);
        press(rig, 'r');
        assert_int_equal(view(rig)->board.countdown, 3);
        rig_destroy(rig);
    }
}

TEST(two_quick_turns_both_happen) {
    Rig *rig = rig_play((Rules){0});
    type(rig, "dwa");
    assert_int_equal(view(rig)->board.gaze[0], DIR_UP);
    pass(rig, 250);
    assert_head_at(rig, 10, 7);
    assert_int_equal(game(rig)->status, STATUS_PLAYING);
    rig_destroy(rig);
}

TEST(repeats_reversals_and_a_fourth_turn_are_dropped) {
    Rig *rig = rig_play((Rules){0});
    type(rig, "llhkkjhkl");
    pass(rig, 4 * 125);
    assert_head_at(rig, 10, 5);
    rig_destroy(rig);
}

TEST(a_held_key_does_not_change_the_speed) {
    Rig *rig = rig_play(WRAPPING);
    for (int i = 0; i < 100; i++) {
        press(rig, PRESS_RIGHT);
        pass(rig, 10);
    }
    assert_int_equal(game(rig)->tick, 1 + 1000 / 125);
    rig_destroy(rig);
}

TEST(a_countdown_that_was_missed_starts_over) {
    Rig *rig = rig_play((Rules){.snakes = 2});
    rig->now += MILLISECONDS(3000);
    pass(rig, 0);
    assert_int_equal(view(rig)->board.countdown, 3);
    rig_destroy(rig);
}

TEST(late_wakes_do_not_add_up) {
    Rig *rig = rig_play(WRAPPING);
    press(rig, PRESS_RIGHT);
    while (game(rig)->tick < 1001) {
        rig->now = app_next_wake(rig->app) + MILLISECONDS(3);
        pass(rig, 0);
    }
    assert_int_equal(rig->now, MILLISECONDS(1000 * 125 + 3));
    rig_destroy(rig);
}

TEST(a_delay_is_not_caught_up_and_a_stall_pauses) {
    Rig *rig = rig_play(WRAPPING);
    press(rig, PRESS_RIGHT);
    rig->now += MILLISECONDS(400);
    pass(rig, 124);
    assert_int_equal(game(rig)->tick, 2);
    rig->now += MILLISECONDS(3000);
    pass(rig, 1000);
    assert_string_equal(view(rig)->title, "Paused");
    assert_int_equal(game(rig)->tick, 2);
    rig_destroy(rig);
}

TEST(a_paused_game_sleeps_and_resumes_with_a_countdown) {
    static const Input pauses[] = {{.kind = INPUT_KEY, .key = 'P'},
                                   {.kind = INPUT_KEY, .key = ' '},
                                   {.kind = INPUT_PAD, .key = 'p'},
                                   {.kind = INPUT_INTERRUPT},
                                   {.kind = INPUT_HIDE}};
    for (int i = 0; i < COUNT_OF(pauses); i++) {
        Rig *rig = rig_play((Rules){0});
        press(rig, PRESS_RIGHT);
        send(rig, pauses[i]);
        assert_true(app_next_wake(rig->app) == TIME_NEVER);
        send(rig, (Input){.kind = INPUT_SHOW});
        press(rig, PRESS_UP);
        press(rig, 'p');
        for (int count = 3; count > 0; count--) {
            assert_int_equal(view(rig)->board.countdown, count);
            assert_true(view(rig)->board.marks_heads);
            pass(rig, 400);
        }
        assert_head_at(rig, 12, 8);
        rig_destroy(rig);
    }
}

static Status after_a_late_turn(Rules rules, bool grace, int late_ms) {
    Rig *rig = rig_create();
    rig->outside->settings.grace = grace;
    rules.width = rules.height = 8;
    rules.tick_ms = 100;
    rig_start(rig, rig_options(rig, &rules));
    press(rig, PRESS_RIGHT);
    pass(rig, 300 + late_ms);
    press(rig, PRESS_UP);
    pass(rig, 100);
    Status status = game(rig)->status;
    rig_destroy(rig);
    return status;
}

TEST(grace_is_60_ms_in_classic_only) {
    assert_int_equal(after_a_late_turn((Rules){0}, true, 59), STATUS_PLAYING);
    assert_int_equal(after_a_late_turn((Rules){0}, true, 61), STATUS_DEAD);
    assert_int_equal(after_a_late_turn((Rules){0}, false, 1), STATUS_DEAD);
    assert_int_equal(after_a_late_turn((Rules){.mode = MODE_TILES}, true, 1), STATUS_DEAD);
    assert_int_equal(after_a_late_turn((Rules){.mode = MODE_TILES}, true, -1), STATUS_PLAYING);
}

TEST(the_result_is_deaf_for_a_moment_and_then_one_key_restarts) {
    Rig *rig = rig_play((Rules){.mode = MODE_TILES});
    press(rig, PRESS_UP);
    pass(rig, 600);
    type(rig, "rq ");
    assert_string_equal(view(rig)->score_line, "Game Over: 0");
    assert_string_equal(view(rig)->subtitle, "You hit the wall. Score: 0.");
    pass(rig, 400);
    press(rig, 'r');
    assert_int_equal(game(rig)->tick, 0);
    rig_destroy(rig);
}

TEST(a_slip_of_the_finger_asks_first) {
    static const Key slips[] = {'q', 'x', 'r', 'Q', PRESS_ESCAPE};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        Rig *rig = rig_play((Rules){0});
        press(rig, 'd');
        press(rig, slips[i]);
        assert_contains(view(rig)->title, "?");
        pass(rig, 9000);
        assert_int_equal(game(rig)->tick, 1);
        uint32_t page = view(rig)->page;
        press(rig, slips[i]);
        assert_true(app_is_done(rig->app) || view(rig)->page != page);
        rig_destroy(rig);
    }
}

TEST(a_turn_asked_for_on_an_arrow_waits_until_it_can_be_made) {
    Rig *rig = rig_play((Rules){.twists = TWIST_BIT(TWIST_ARROWS)});
    // Round a square that is wider than the snake is long, and back in by the first arrow's side.
    static const Key keys[] = {PRESS_UP,   PRESS_UP,   PRESS_RIGHT, PRESS_RIGHT,
                               PRESS_DOWN, PRESS_DOWN, PRESS_LEFT,  PRESS_LEFT};
    press(rig, keys[0]);
    for (int i = 1; i < COUNT_OF(keys); i++) {
        press(rig, keys[i]);
        pass(rig, 125);
    }
    assert_false(game_can_turn(game(rig), 0));
    press(rig, PRESS_LEFT);
    pass(rig, 2 * 125);
    assert_head_at(rig, 9, 7);
    rig_destroy(rig);
}

TEST(each_person_has_keys_and_a_queue) {
    Rig *rig = rig_play((Rules){.snakes = 4});
    assert_string_equal(view(rig)->status,
                        "Player 1: WASD. Player 2: arrows. Player 3: IJKL. Player 4: controller.");
    press(rig, PRESS_DOWN);
    type(rig, "wk");
    send(rig, (Input){.kind = INPUT_PAD, .key = PRESS_UP});
    pass(rig, 1200);
    static const Direction headings[] = {DIR_UP, DIR_DOWN, DIR_DOWN, DIR_UP};
    for (int i = 0; i < 4; i++)
        assert_int_equal(game(rig)->snakes[i].heading, headings[i]);
    rig_destroy(rig);
}

TEST(a_match_goes_to_three_rounds_and_a_draw_is_none) {
    Rig *rig = rig_play((Rules){.snakes = 2});
    finish(rig);
    assert_string_equal(view(rig)->title, "A draw");
    for (int round = 1; round <= 3; round++) {
        choose(rig, "Next round");
        press(rig, 'w');
        finish(rig);
        assert_int_equal(view(rig)->board.wins[1], round);
    }
    assert_string_equal(view(rig)->title, "Player 2 wins the match");
    choose(rig, "Play again");
    assert_int_equal(view(rig)->board.wins[1], 0);
    rig_destroy(rig);
}

TEST(a_slip_between_rounds_does_not_cost_the_match) {
    static const char *const slips[] = {"q", "rxx"}; // on the result, and in the next countdown
    for (int i = 0; i < COUNT_OF(slips); i++) {
        Rig *rig = rig_play((Rules){.snakes = 2});
        press(rig, PRESS_UP);
        finish(rig);
        type(rig, slips[i]);
        assert_true(app_is_done(rig->app));
        rig_restart(rig);
        choose(rig, "Continue");
        assert_int_equal(view(rig)->board.wins[1], 1);
        rig_destroy(rig);
    }
}

TEST(a_round_can_be_hurried_once_the_people_are_out) {
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, &(Rules){.snakes = 3});
    options.seats[1] = options.seats[2] = SEAT_HARD;
    rig_start(rig, options);
    press(rig, 'f');
    assert_string_equal(stat_value(rig, STAT_OTHER), "");
    while (game(rig)->snakes[0].alive)
        pass(rig, 125);
    press(rig, 'f');
    assert_string_equal(stat_value(rig, STAT_OTHER), "4x");
    rig_destroy(rig);
}

RUN_TESTS(CASE(one_key_starts_a_game_from_the_title),
          CASE(a_game_starts_on_any_key_but_into_the_neck),
          CASE(a_mode_that_waits_for_no_key_counts_down_and_takes_a_turn_meanwhile),
          CASE(two_quick_turns_both_happen), CASE(repeats_reversals_and_a_fourth_turn_are_dropped),
          CASE(a_held_key_does_not_change_the_speed), CASE(a_countdown_that_was_missed_starts_over),
          CASE(late_wakes_do_not_add_up), CASE(a_delay_is_not_caught_up_and_a_stall_pauses),
          CASE(a_paused_game_sleeps_and_resumes_with_a_countdown),
          CASE(grace_is_60_ms_in_classic_only),
          CASE(the_result_is_deaf_for_a_moment_and_then_one_key_restarts),
          CASE(a_slip_of_the_finger_asks_first),
          CASE(a_turn_asked_for_on_an_arrow_waits_until_it_can_be_made),
          CASE(each_person_has_keys_and_a_queue),
          CASE(a_match_goes_to_three_rounds_and_a_draw_is_none),
          CASE(a_slip_between_rounds_does_not_cost_the_match),
          CASE(a_round_can_be_hurried_once_the_people_are_out))
