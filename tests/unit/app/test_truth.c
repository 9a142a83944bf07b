// What the screens say about help from the computer, dates and long histories.
#include "rig.h"

#include <stdio.h>
#include <string.h>

TEST(help_is_asked_about_first_and_then_marked_everywhere) {
    for (const char *key = "tv"; *key; key++) {
        Rig *rig = rig_play((Rules){.width = 4, .height = 4});
        press(rig, *key);
        assert_contains(view(rig)->subtitle, "marked as assisted");
        press(rig, PRESS_ENTER);
        play_out(rig, PRESS_RIGHT);
        assert_contains(stored_score(rig->outside, 0).table, "player=human");

        type(rig, (char[]){'r', *key, *key, 0});
        assert_true(view(rig)->board.plan_length > 0);
        assert_string_equal(stat_value(rig, STAT_OTHER), "assisted");
        assert_string_equal(stat_value(rig, STAT_BEST), "");
        play_out(rig, PRESS_RIGHT);
        assert_contains(view(rig)->subtitle, "Assisted score");
        assert_contains(stored_score(rig->outside, 1).table, "player=program");
        choose(rig, "Menu");
        choose(rig, "More");
        choose(rig, "Scores");
        choose(rig, "Recent games");
        choose(rig, "classic");
        assert_contains(view(rig)->subtitle, "(assisted)");
        rig_destroy(rig);
    }
}

TEST(the_computer_s_game_is_nobody_s_best) {
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, &(Rules){.width = 4, .height = 4});
    options.seats[0] = SEAT_AUTOPILOT;
    rig_start(rig, options);
    finish(rig);
    assert_string_equal(view(rig)->title, "Board complete");
    assert_string_equal(view(rig)->subtitle, "The autopilot filled the board. Score: 13.");
    assert_null(item_named(rig, "Race your best"));
    rig_destroy(rig);
}

TEST(a_hint_holds_the_game_until_it_is_answered) {
    Rig *rig = rig_play((Rules){0});
    type(rig, "dvv");
    uint32_t tick = game(rig)->tick;
    pass(rig, 60 * 1000);
    assert_int_equal(game(rig)->tick, tick);
    assert_contains(view(rig)->status, "Hint: go ");
    press(rig, PRESS_UP);
    assert_int_equal(game(rig)->tick, tick + 1);
    rig_destroy(rig);
}

static int los_angeles(int64_t unix_time) {
    (void)unix_time;
    return -8 * 3600;
}

TEST(a_game_has_the_date_of_the_player_s_own_clock) {
    Rig *rig = rig_create();
    rig->unix_time = 1798165800; // 02:30 UTC on 25 December 2026
    AppOptions options = rig_options(rig, &FEAST);
    options.utc_offset = los_angeles;
    rig_start(rig, options);
    play_out(rig, PRESS_UP);
    choose(rig, "Menu");
    choose(rig, "More");
    choose(rig, "Scores");
    choose(rig, "Recent games");
    assert_string_equal(item_named(rig, "classic")->cells[2], "2026-12-24");
    rig_destroy(rig);
}

static void crash(Rig *rig) {
    for (uint32_t i = 0; game(rig)->status == STATUS_PLAYING; i++) {
        assert_true(i < 99999);
        press(rig, PRESS_UP + roll((uint32_t[]){i}, 4));
        pass(rig, 125);
    }
    pass(rig, 1000);
}

TEST(after_midnight_the_daily_is_the_new_day_s) {
    Rig *rig = rig_create();
    rig->unix_time = 1798243200 - 90; // 23:58:30 on the 25th
    rig_restart(rig);
    choose(rig, "Daily");
    assert_contains(view(rig)->items[2].label, "Next game in 0 h 02 min");
    Rig *waits = rig_beside(rig);
    choose(waits, "Daily");
    pass(waits, 100 * 1000);
    assert_contains(view(waits)->subtitle, "2026-12-26");
    choose(waits, "Play");
    assert_int_equal(game(waits)->rules.daily, 20261226);
    rig_destroy(waits);

    choose(rig, "Play");
    press(rig, PRESS_UP);
    press(rig, 'p');
    pass(rig, 3 * 3600 * 1000);
    choose(rig, "Resume");
    crash(rig);
    assert_int_equal(stored_score(rig->outside, 0).streak_day, 20261225);
    choose(rig, "Play the new day's game");
    assert_contains(view(rig)->status, "2026-12-26");
    crash(rig);
    assert_string_equal(stat_value(rig, STAT_OTHER), "2");
    rig_destroy(rig);
}

static bool shows(Rig *rig, const char *text) {
    const View *shown = view(rig);
    bool found = strstr(shown->subtitle, text);
    for (int i = 0; i < shown->item_count; i++) {
        const ViewItem *item = &shown->items[i];
        found |= strstr(item->label, text) || strstr(item->value, text);
        for (int cell = 0; cell < item->cell_count; cell++)
            found |= strstr(item->cells[cell], text) != NULL;
    }
    return found;
}

TEST(every_table_of_a_long_history_can_be_reached) {
    Rig *rig = rig_create();
    for (int i = 1; i <= 250; i++) {
        Score score = {.uid = i, .ranked = true};
        Rules rules = {.width = 3 + i};
        rules_settle(&rules);
        table_key(score.table, &rules, false);
        games_add(&rig->outside->database, &score, "");
    }
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Scores");
    while (!shows(rig, " 4x16"))
        choose(rig, "Next page");
    assert_null(item_named(rig, "Next page"));
    rig_destroy(rig);
}

TEST(the_mean_is_rounded) {
    Rig *rig = rig_create();
    Rules rules = {0};
    rules_settle(&rules);
    for (int i = 0; i < 3; i++) {
        Score score = {.uid = i + 1, .ranked = true, .points = (int[]){20, 50, 10}[i]};
        table_key(score.table, &rules, false);
        games_add(&rig->outside->database, &score, "");
    }
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Scores");
    choose(rig, "Statistics");
    assert_true(shows(rig, "26.7"));
    rig_destroy(rig);
}

TEST(a_game_that_loses_the_focus_before_storage_has_answered_stays_paused) {
    Rules rules = {.mode = MODE_DOTS, .twists = TWIST_BIT(TWIST_WRAP)};
    Rig *rig = rig_play(rules);
    press(rig, PRESS_ENTER);
    rig->stalls = true;
    rig_start(rig, rig_options(rig, &rules));
    send(rig, (Input){.kind = INPUT_INTERRUPT});
    rig->stalls = false;
    while (rig_serve_one(rig))
        continue;
    pass(rig, 5000);
    assert_string_equal(view(rig)->title, "Paused");
    press(rig, 'p');
    pass(rig, 5000);
    assert_true(game(rig)->tick > 0);
    rig_destroy(rig);
}

RUN_TESTS(CASE(a_game_that_loses_the_focus_before_storage_has_answered_stays_paused),
          CASE(help_is_asked_about_first_and_then_marked_everywhere),
          CASE(the_computer_s_game_is_nobody_s_best),
          CASE(a_hint_holds_the_game_until_it_is_answered),
          CASE(a_game_has_the_date_of_the_player_s_own_clock),
          CASE(after_midnight_the_daily_is_the_new_day_s),
          CASE(every_table_of_a_long_history_can_be_reached), CASE(the_mean_is_rounded))
