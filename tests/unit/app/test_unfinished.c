// Games and matches that are left, cut off or shared between two copies.
#include "rig.h"

#include "app/services/unfinished.h"
#include "engine/hash.h"

#include <stdlib.h>
#include <string.h>

#define ENDLESS ((Rules){.twists = TWIST_BIT(TWIST_WRAP)})

static int kept_count(const Rig *rig) {
    return folder_count(&rig->outside->notes, "game-");
}

static void leave(Rig *rig) {
    press(rig, 'p');
    choose(rig, "Menu");
}

TEST(a_game_left_is_continued_and_then_forgotten) {
    Rig *rig = rig_play((Rules){.mode = MODE_DOTS});
    type(rig, "sa");
    pass(rig, 1200 + 200);
    uint64_t hash = game_hash(game(rig));
    send(rig, (Input){.kind = INPUT_TERMINATE});
    assert_true(app_is_done(rig->app));

    rig_restart(rig);
    press(rig, PRESS_ENTER);
    assert_int_equal(game_hash(game(rig)), hash);
    assert_int_equal(view(rig)->board.countdown, 3);
    finish(rig);
    assert_int_equal(kept_count(rig), 0);
    assert_int_equal(stored_count(rig->outside), 1);
    rig_destroy(rig);
}

TEST(a_kill_costs_a_few_seconds_or_when_paused_nothing) {
    for (int pauses = 0; pauses < 2; pauses++) {
        Rig *rig = rig_play(ENDLESS);
        press(rig, PRESS_RIGHT);
        pass(rig, 77 * 1000);
        uint32_t tick = game(rig)->tick;
        if (pauses)
            press(rig, 'p');
        rig_restart(rig);
        choose(rig, "Continue");
        assert_in_range(game(rig)->tick, pauses ? tick : tick - 4000 / 125, tick);
        rig_destroy(rig);
    }
}

TEST(every_game_is_kept_up_to_a_limit_and_the_oldest_is_then_stored) {
    Rig *rig = rig_create();
    int64_t first_day = rig->unix_time;
    for (int i = 1; i <= MAX_UNFINISHED + 1; i++, rig->unix_time += DAY_SECONDS) {
        rig_start(rig, rig_options(rig, &FEAST));
        press(rig, PRESS_RIGHT);
        leave(rig);
        assert_int_equal(kept_count(rig), MIN(i, MAX_UNFINISHED));
    }
    assert_contains(view(rig)->notice, "oldest is now in Recent games");
    assert_int_equal(stored_count(rig->outside), 1);
    assert_int_equal(stored_score(rig->outside, 0).played_at, first_day);

    choose(rig, "Continue");
    choose(rig, "classic");
    choose(rig, "Delete");
    press(rig, PRESS_ENTER);
    assert_int_equal(kept_count(rig), MAX_UNFINISHED);
    choose(rig, "Delete");
    choose(rig, "Delete");
    assert_int_equal(kept_count(rig), MAX_UNFINISHED - 1);
    rig_destroy(rig);
}

TEST(a_full_disk_never_costs_the_kept_game) {
    Rig *rig = rig_play(FEAST);
    press(rig, PRESS_RIGHT);
    leave(rig);
    rig->outside->disk_fails = true;
    choose(rig, "Continue");
    finish(rig);
    assert_string_equal(view(rig)->status, "Not saved");
    rig->outside->disk_fails = false;
    rig_restart(rig);
    choose(rig, "Continue");
    finish(rig);
    assert_int_equal(stored_count(rig->outside), 1);
    rig_destroy(rig);
}

TEST(a_game_that_the_database_refused_is_stored_at_the_next_start) {
    Rig *rig = rig_play(FEAST);
    rig->outside->database_fails = true;
    play_out(rig, PRESS_RIGHT);
    rig->outside->database_fails = false;
    rig_restart(rig);
    assert_null(item_named(rig, "Continue"));
    assert_int_equal(stored_score(rig->outside, 0).points, 3);
    assert_int_equal(kept_count(rig), 0);
    rig_destroy(rig);
}

TEST(a_match_outlasts_a_kill_between_rounds) {
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, &(Rules){.snakes = 2});
    options.seats[1] = SEAT_HARD;
    rig_start(rig, options);
    finish(rig);
    assert_string_equal(view(rig)->status, "Saved");
    assert_int_equal(view(rig)->board.wins[1], 1);
    rig_restart(rig);
    assert_string_equal(item_named(rig, "Continue")->value, "round 2");
    choose(rig, "Continue");
    assert_int_equal(view(rig)->board.wins[1], 1);
    assert_int_equal(game(rig)->tick, 0);
    rig_destroy(rig);
}

TEST(a_continued_race_has_its_ghost) {
    Rig *rig = rig_play(FEAST);
    play_out(rig, PRESS_UP);
    choose(rig, "Race your best");
    press(rig, PRESS_RIGHT);
    pass(rig, 125);
    leave(rig);
    rig_restart(rig);
    choose(rig, "Continue");
    assert_int_equal(snake_cell(&view(rig)->board.ghost->snakes[0], 0), 2 * 8 + 4);
    rig_destroy(rig);
}

TEST(a_restart_keeps_the_best_that_the_board_showed) {
    Rig *rig = rig_play(FEAST);
    for (int i = 0; i < 2; i++) {
        press(rig, PRESS_RIGHT);
        pass(rig, 125);
        type(rig, "rr");
        assert_string_equal(stat_value(rig, STAT_BEST), "2");
        assert_int_equal(stored_count(rig->outside), 1);
        assert_int_equal(kept_count(rig), 0);
    }
    rig_destroy(rig);
}

TEST(a_kept_game_that_cannot_be_read_is_left_alone) {
    static const char *const texts[] = {"snake replay: 1\nseed", "snake replay: 99\n",
                                        "snake game: 99\n", ""};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Rig *rig = rig_create();
        folder_put(&rig->outside->notes, "suspended.replay", texts[i]);
        rig_start(rig, rig_options(rig, &FEAST));
        assert_contains(view(rig)->notice, "left as it is");
        press(rig, PRESS_RIGHT);
        leave(rig);
        assert_string_equal(folder_text(&rig->outside->notes, "suspended.replay"), texts[i]);
        assert_int_equal(kept_count(rig), 1);
        rig_destroy(rig);
    }
}

TEST(only_one_copy_finishes_a_kept_game) {
    Rig *one = rig_play(FEAST);
    press(one, PRESS_RIGHT);
    leave(one);
    Rig *other = rig_beside(one), *third = rig_beside(one);
    choose(one, "Continue");
    choose(other, "Continue");
    finish(other);
    assert_string_equal(view(other)->status, "Saved");
    finish(one);
    assert_contains(view(one)->status, "another window");
    choose(third, "Continue");
    assert_contains(view(third)->notice, "another window");
    assert_int_equal(stored_count(one->outside), 1);
    rig_destroy(third);
    rig_destroy(other);
    rig_destroy(one);
}

TEST(a_best_is_judged_against_the_other_copy_s_games) {
    Rig *one = rig_play(FEAST), *other = rig_beside(one);
    rig_start(other, rig_options(other, &FEAST));
    play_out(one, PRESS_UP);
    assert_true(view(one)->new_best);
    play_out(other, PRESS_RIGHT);
    assert_false(view(other)->new_best);
    assert_string_equal(stat_value(other, STAT_BEST), "4");
    rig_destroy(other);
    rig_destroy(one);
}

RUN_TESTS(CASE(a_game_left_is_continued_and_then_forgotten),
          CASE(a_kill_costs_a_few_seconds_or_when_paused_nothing),
          CASE(every_game_is_kept_up_to_a_limit_and_the_oldest_is_then_stored),
          CASE(a_full_disk_never_costs_the_kept_game),
          CASE(a_game_that_the_database_refused_is_stored_at_the_next_start),
          CASE(a_match_outlasts_a_kill_between_rounds), CASE(a_continued_race_has_its_ghost),
          CASE(a_restart_keeps_the_best_that_the_board_showed),
          CASE(a_kept_game_that_cannot_be_read_is_left_alone),
          CASE(only_one_copy_finishes_a_kept_game),
          CASE(a_best_is_judged_against_the_other_copy_s_games))
