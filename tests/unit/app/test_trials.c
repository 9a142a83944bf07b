// Time trials: the clock, splits, the ghost and restarting.
#include "rig.h"

#include "players/player.h"

#include <string.h>

static void steer(Rig *rig, Direction way) {
    uint32_t tick = game(rig)->tick;
    press(rig, PRESS_UP + (Key)way);
    while (game(rig)->tick == tick)
        pass(rig, 5);
}

// A lap of a square wastes four ticks.
static void dawdle(Rig *rig, int laps) {
    for (int i = 0; i < 4 * laps; i++)
        steer(rig, (Direction)(i % 4 == 0 ? DIR_UP : 4 - i % 4));
}

// With the keys, as the autopilot would.
static void eat(Rig *rig, int foods) {
    while (game(rig)->status == STATUS_PLAYING && game(rig)->snakes[0].eaten < foods) {
        Player *player = player_create(SEAT_AUTOPILOT, game(rig), 0);
        Direction way = player_choose(player, game(rig));
        player_destroy(player);
        steer(rig, way == DIR_NONE ? game(rig)->snakes[0].heading : way);
    }
}

static Rig *open_trials(void) {
    Rig *rig = rig_create();
    rig_restart(rig);
    choose(rig, "Modes");
    choose(rig, "Time trials");
    return rig;
}

TEST(each_trial_starts_with_its_goal_under_the_chosen_rules) {
    static const struct {
        const char *label, *shown;
    } trials[] = {{"First to 25", "0/25"},
                  {"First to 50", "0/50"},
                  {"First to 100", "0/100"},
                  {"Whole", "1/576"}};
    Rig *rig = open_trials();
    choose(rig, "Rules");
    for (int i = 0; i < COUNT_OF(trials); i++) {
        choose(rig, trials[i].label);
        assert_int_equal(game(rig)->rules.mode, MODE_TILES);
        assert_string_equal(stat_value(rig, STAT_GOAL), trials[i].shown);
        assert_string_equal(stat_value(rig, STAT_CLOCK), "0:00.00");
        press(rig, PRESS_ESCAPE);
    }
    rig_destroy(rig);
}

TEST(the_title_says_that_play_is_the_trial_again) {
    Rig *rig = open_trials();
    choose(rig, "First to 25");
    play_out(rig, PRESS_UP);
    rig_restart(rig);
    assert_string_equal(item_named(rig, "Play")->value, "time trial");
    rig_destroy(rig);
}

TEST(the_whole_of_a_custom_board_is_ranked_by_time) {
    Rig *rig = rig_create();
    rig->outside->settings.custom = (CustomGame){.width = 4, .height = 4};
    assert_true(setting_read(&rig->outside->settings, "trial_rules", "custom", &(Error){0}));
    rig_restart(rig);
    choose(rig, "Modes");
    choose(rig, "Time trials");
    assert_null(item_named(rig, "First to 25"));
    choose(rig, "Whole board");
    eat(rig, 16);
    finish(rig);
    assert_string_equal(view(rig)->title, "You win");
    assert_string_equal(stat_value(rig, STAT_GOAL), "16/16");
    Score score = stored_score(rig->outside, 0);
    assert_true(score_is_a_time(&score));
    char time[16];
    text_clean(time, sizeof time, view(rig)->final_time);
    choose(rig, "Menu");
    assert_non_null(strstr(item_named(rig, "Whole board")->value, time));
    rig_destroy(rig);
}

TEST(the_clock_runs_between_ticks_and_not_while_paused) {
    Rig *rig = rig_play((Rules){.goal = 25});
    press(rig, PRESS_RIGHT);
    pass(rig, 60);
    assert_string_equal(stat_value(rig, STAT_CLOCK), "0:00.06");
    assert_true(app_next_wake(rig->app) <= rig->now + MILLISECONDS(40));
    pass(rig, 250);
    assert_string_equal(stat_value(rig, STAT_CLOCK), "0:00.31");
    press(rig, 'p');
    pass(rig, 2000);
    assert_string_equal(stat_value(rig, STAT_CLOCK), "0:00.37");
    assert_true(app_next_wake(rig->app) == TIME_NEVER);
    rig_destroy(rig);
}

TEST(a_game_without_a_goal_wakes_only_for_its_ticks) {
    Rig *rig = rig_play((Rules){0});
    press(rig, PRESS_RIGHT);
    assert_string_equal(stat_value(rig, STAT_CLOCK), "");
    assert_true(app_next_wake(rig->app) == rig->now + MILLISECONDS(125));
    rig_destroy(rig);
}

TEST(one_key_restarts_in_mid_game_and_straight_after_a_crash) {
    Rig *rig = rig_play((Rules){.goal = 25});
    dawdle(rig, 1);
    press(rig, 'r');
    assert_true(view(rig)->layout == LAYOUT_BOARD && game(rig)->tick == 0);
    while (view(rig)->layout == LAYOUT_BOARD)
        steer(rig, DIR_UP);
    press(rig, PRESS_ENTER);
    assert_int_equal(view(rig)->layout, LAYOUT_RESULT);
    press(rig, 'r');
    assert_true(view(rig)->layout == LAYOUT_BOARD && game(rig)->tick == 0);
    rig_destroy(rig);
}

// The same game each time, but for the laps at its start.
static void run_to_the_split(Rig *rig, int laps) {
    dawdle(rig, laps);
    eat(rig, 4);
    assert_string_equal(stat_value(rig, STAT_AHEAD), "");
    assert_string_equal(stat_value(rig, STAT_BEHIND), "");
    eat(rig, 5);
}

static void finish_with(Rig *rig, const char *words) {
    eat(rig, 6);
    finish(rig);
    assert_non_null(strstr(view(rig)->subtitle, words));
    press(rig, 'r');
}

TEST(splits_and_the_finish_are_against_the_best_game) {
    Rig *rig = rig_play((Rules){.goal = 6});
    run_to_the_split(rig, 3);
    assert_string_equal(stat_value(rig, STAT_BEST), "");
    finish_with(rig, "New best");

    run_to_the_split(rig, 4);
    assert_string_equal(stat_value(rig, STAT_BEHIND), "0.50 s");
    finish_with(rig, "0.50 s behind your best");

    run_to_the_split(rig, 1);
    assert_string_equal(stat_value(rig, STAT_AHEAD), "1.00 s");
    finish_with(rig, "1.00 s ahead of your old best");

    run_to_the_split(rig, 1);
    assert_string_equal(stat_value(rig, STAT_OTHER), "0.00 s");
    finish_with(rig, "equals your best");
    assert_null(view(rig)->board.ghost);
    rig_destroy(rig);
}

TEST(the_ghost_is_always_the_best_game_so_far) {
    Rig *rig = open_trials();
    choose(rig, "Ghost");
    choose(rig, "First to 25 foods");
    assert_null(view(rig)->board.ghost);
    uint32_t seed = game(rig)->seed;
    dawdle(rig, 20);
    eat(rig, 25);
    finish(rig);

    rig_restart(rig);
    choose(rig, "Play");
    assert_int_equal(game(rig)->seed, seed);
    eat(rig, 3);
    assert_true(view(rig)->board.ghost->snakes[0].eaten < 3);
    eat(rig, 25);
    finish(rig);
    assert_true(view(rig)->new_best);

    press(rig, 'r');
    eat(rig, 3);
    assert_int_equal(view(rig)->board.ghost->snakes[0].eaten, 3);
    rig_destroy(rig);
}

RUN_TESTS(CASE(each_trial_starts_with_its_goal_under_the_chosen_rules),
          CASE(the_title_says_that_play_is_the_trial_again),
          CASE(the_whole_of_a_custom_board_is_ranked_by_time),
          CASE(the_clock_runs_between_ticks_and_not_while_paused),
          CASE(a_game_without_a_goal_wakes_only_for_its_ticks),
          CASE(one_key_restarts_in_mid_game_and_straight_after_a_crash),
          CASE(splits_and_the_finish_are_against_the_best_game),
          CASE(the_ghost_is_always_the_best_game_so_far))
