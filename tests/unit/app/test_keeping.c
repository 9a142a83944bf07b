// Scores, replays, names, streaks and the leaderboard.
#include "rig.h"

#include "engine/hash.h"
#include "formats/campaign.h"

TEST(a_better_score_is_celebrated_and_kept) {
    Rig *rig = rig_play(FEAST);
    play_out(rig, PRESS_RIGHT);
    assert_string_equal(view(rig)->status, "Saved");
    rig_start(rig, rig_options(rig, &FEAST));
    assert_string_equal(stat_value(rig, STAT_BEST), "3");
    play_out(rig, PRESS_RIGHT);
    assert_false(view(rig)->new_best);
    press(rig, 'r');
    play_out(rig, PRESS_UP);
    assert_true(view(rig)->new_best);
    assert_int_equal(stored_count(rig->outside), 3);
    rig_destroy(rig);
}

TEST(the_name_is_asked_for_once) {
    Rig *rig = rig_play(FEAST);
    play_out(rig, PRESS_RIGHT);
    choose(rig, "Enter your name");
    press(rig, PRESS_ENTER);
    assert_contains(view(rig)->notice, "1 to 24");
    type(rig, " Quix é");
    press(rig, PRESS_BACKSPACE);
    type(rig, "蛇");
    press(rig, PRESS_ENTER);
    assert_string_equal(stored_score(rig->outside, 0).name, "Quix 蛇");
    assert_string_equal(view(rig)->notice, "");
    assert_string_equal(view(rig)->items[view(rig)->focus].label, "Play again");
    rig_start(rig, rig_options(rig, &FEAST));
    play_out(rig, PRESS_RIGHT);
    assert_null(item_named(rig, "Enter your name"));
    assert_string_equal(stored_score(rig->outside, 1).name, "Quix 蛇");
    rig_destroy(rig);
}

TEST(failing_storage_is_mentioned_once) {
    Rig *rig = rig_play(FEAST);
    rig->outside->disk_fails = true;
    play_out(rig, PRESS_RIGHT);
    assert_string_equal(view(rig)->notice, "It is broken");
    assert_string_equal(view(rig)->status, "Not saved");
    pass(rig, 5000);
    press(rig, 'r');
    play_out(rig, PRESS_RIGHT);
    assert_string_equal(view(rig)->notice, "");
    assert_string_equal(stat_value(rig, STAT_BEST), "3");
    rig_destroy(rig);
}

TEST(stalled_storage_delays_nothing_and_loses_nothing) {
    Rig *rig = rig_create();
    rig->stalls = true;
    rig_start(rig, rig_options(rig, &FEAST));
    play_out(rig, PRESS_RIGHT);
    assert_string_equal(view(rig)->status, "Saving");
    rig->stalls = false;
    pass(rig, 1);
    assert_string_equal(view(rig)->status, "Saved");
    rig_destroy(rig);
}

TEST(a_ghost_repeats_the_best_game) {
    Rig *rig = rig_play(FEAST);
    play_out(rig, PRESS_UP);
    choose(rig, "Race your best");
    press(rig, PRESS_RIGHT);
    pass(rig, 125);
    assert_int_equal(snake_cell(&view(rig)->board.ghost->snakes[0], 0), 2 * 8 + 4);
    assert_head_at(rig, 6, 4);
    rig_destroy(rig);
}

TEST(the_viewer_steps_and_seeks_both_ways) {
    Rig *rig = rig_play((Rules){.mode = MODE_RUSH});
    finish(rig);
    press(rig, PRESS_ESCAPE);
    choose(rig, "More");
    choose(rig, "Scores");
    choose(rig, "rush");
    choose(rig, "1");
    choose(rig, "Watch");
    press(rig, PRESS_UP);
    pass(rig, 130 + 4 * 65);
    assert_int_equal(game(rig)->tick, 5);
    static const int steps[][2] = {
        {' ', 5}, {PRESS_LEFT, 4}, {PRESS_END, 26}, {'5', 13}, {PRESS_RIGHT, 14}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press(rig, steps[i][0]);
        pass(rig, 1000);
        assert_int_equal(game(rig)->tick, steps[i][1]);
    }
    rig_destroy(rig);
}

TEST(the_streak_counts_days_in_a_row) {
    Rig *rig = rig_create();
    static const char *const streaks[] = {"", "1 day", "2 days", ""};
    for (int day = 0; day < 4; day++) {
        rig->unix_time += DAY_SECONDS * (day == 3 ? 2 : 1);
        rig_restart(rig);
        assert_string_equal(item_named(rig, "Daily")->value, streaks[day]);
        choose(rig, "Daily");
        choose(rig, "Play");
        assert_contains(view(rig)->status, "Daily game of ");
        for (int i = 0; game(rig)->status == STATUS_PLAYING && i < 9999; i++) {
            press(rig, PRESS_UP + roll((uint32_t[]){(uint32_t)i}, 4));
            pass(rig, 125);
        }
        assert_string_equal(stat_value(rig, STAT_OTHER),
                            ((const char *[]){"1", "2", "3", "1"})[day]);
        assert_int_equal(stored_score(rig->outside, day).daily, date_at(rig->unix_time));
    }
    rig_destroy(rig);
}

static Rig *finish_online(void) {
    Rig *rig = rig_create();
    text_clean(rig->outside->settings.server, URL_SIZE, "http://localhost:1");
    rig_start(rig, rig_options(rig, &FEAST));
    assert_string_equal(stat_value(rig, STAT_TOP), "99");
    play_out(rig, PRESS_RIGHT);
    assert_int_equal(rig->outside->submissions, 0);
    rig->outside->server_is_down = true;
    choose(rig, "Send to the leaderboard");
    type(rig, "Ann");
    press(rig, PRESS_ENTER);
    assert_string_equal(item_named(rig, "Leaderboard")->value, "will send later");
    rig->outside->server_is_down = false;
    return rig;
}

TEST(a_score_is_sent_later_and_once) {
    Rig *rig = finish_online();
    pass(rig, 600 * 1000);
    assert_string_equal(item_named(rig, "Leaderboard")->value, "number 2");
    choose(rig, "Leaderboard");
    choose(rig, "1");
    choose(rig, "Race");
    assert_non_null(view(rig)->board.ghost);
    rig_restart(rig);
    assert_int_equal(rig->outside->submissions, 1);
    rig_destroy(rig);
}

TEST(a_waiting_score_goes_only_to_the_server_that_was_agreed) {
    Rig *rig = finish_online();
    AppOptions elsewhere = rig_options(rig, NULL);
    elsewhere.server = "http://localhost:2";
    rig_start(rig, elsewhere);
    assert_int_equal(rig->outside->submissions, 0);
    rig_restart(rig);
    assert_int_equal(rig->outside->submissions, 1);
    rig_destroy(rig);
}

TEST(a_name_set_in_another_copy_leaves_a_waiting_send_alone) {
    Rig *rig = rig_create(), *other = rig_beside(rig);
    text_clean(rig->outside->settings.server, URL_SIZE, "http://localhost:1");
    rig_start(rig, rig_options(rig, &FEAST));
    play_out(rig, PRESS_RIGHT);
    rig_restart(other);
    rig->outside->server_is_down = true;
    choose(rig, "Send to the leaderboard");
    type(rig, "Ann");
    press(rig, PRESS_ENTER);
    choose(other, "More");
    choose(other, "Settings");
    choose(other, "Name");
    type(other, "Bo");
    press(other, PRESS_ENTER);
    rig_destroy(other);
    rig->outside->server_is_down = false;
    rig_restart(rig);
    assert_int_equal(rig->outside->submissions, 1);
    assert_string_equal(stored_score(rig->outside, 0).name, "Ann");
    rig_destroy(rig);
}

TEST(a_stored_game_is_deleted_after_a_question) {
    Rig *rig = rig_play(FEAST);
    play_out(rig, PRESS_RIGHT);
    static const char *const path[] = {"Menu",         "More",    "Scores",
                                       "Recent games", "classic", "Delete"};
    for (int i = 0; i < COUNT_OF(path); i++)
        choose(rig, path[i]);
    assert_int_equal(stored_count(rig->outside), 1);
    choose(rig, "Delete");
    assert_null(item_named(rig, "classic"));
    rig_start(rig, rig_options(rig, &FEAST));
    assert_string_equal(stat_value(rig, STAT_BEST), "0");
    rig_destroy(rig);
}

RUN_TESTS(CASE(a_better_score_is_celebrated_and_kept), CASE(the_name_is_asked_for_once),
          CASE(failing_storage_is_mentioned_once),
          CASE(stalled_storage_delays_nothing_and_loses_nothing),
          CASE(a_ghost_repeats_the_best_game), CASE(the_viewer_steps_and_seeks_both_ways),
          CASE(the_streak_counts_days_in_a_row), CASE(a_score_is_sent_later_and_once),
          CASE(a_waiting_score_goes_only_to_the_server_that_was_agreed),
          CASE(a_name_set_in_another_copy_leaves_a_waiting_send_alone),
          CASE(a_stored_game_is_deleted_after_a_question))
