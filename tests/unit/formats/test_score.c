#include "unit.h"

#include "samples.h"

#include "formats/score.h"

#include <stdlib.h>

static const char *key_of(Rules rules, bool by_program) {
    static char key[TABLE_KEY_SIZE];
    rules_settle(&rules);
    table_key(key, &rules, by_program);
    return key;
}

static const char *described(Rules rules) {
    static char *words;
    free(words);
    words = table_describe(key_of(rules, false));
    return words;
}

TEST(an_option_that_changes_nothing_keeps_the_table) {
    const char *key = "mode=rush&size=30x30&speed=130&foods=1&twist=faster&player=human";
    assert_string_equal(key_of((Rules){.mode = MODE_RUSH}, false), key);
    Rules spelt_out = {.mode = MODE_RUSH, .width = 30, .twists = TWIST_BIT(TWIST_FASTER)};
    assert_string_equal(key_of(spelt_out, false), key);
}

TEST(the_longest_key_fits) {
    Rules rules = {MODE_CONSOLE,
                   256,
                   256,
                   2000,
                   64,
                   4,
                   TWIST_BIT(TWIST_COUNT) - 1,
                   20270101,
                   2,
                   MAX_GOAL,
                   true,
                   *level_from(every_warp, NULL)};
    rules.level.width = rules.level.height = 256;
    assert_contains(key_of(rules, true), "&daily=2027-01-01&snakes=4&rules=2&player=program");
}

TEST(a_table_is_described_by_what_differs_from_its_mode) {
    assert_string_equal(described((Rules){.mode = MODE_RUSH}), "rush");
    assert_string_equal(described((Rules){.width = 9, .height = 9, .twists = 1}),
                        "classic, 9x9, wrap");
    assert_string_equal(described((Rules){.tick_ms = 80, .foods = 3, .snakes = 2}),
                        "classic, 80 ms, 3 foods, 2 snakes");
    assert_string_equal(described((Rules){.daily = 20270101}), "daily 2027-01-01");
    assert_string_equal(
        described((Rules){.has_level = true, .level = *level_from(every_warp, NULL)}),
        "classic, wrap");
}

TEST(only_finished_solo_games_without_zen_are_ranked) {
    const Rules cases[] = {{.width = 4, .height = 4},
                           {.width = 256, .height = 256},
                           {.width = 9, .height = 4, .snakes = 2},
                           {.width = 4, .height = 4, .twists = TWIST_BIT(TWIST_ZEN)}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Replay replay;
        record_wander(&replay, cases[i], 1, 2000);
        assert_int_equal(score_of(&replay).ranked, i == 0);
        replay_release(&replay);
    }
}

TEST(times_add_up_the_ticks_as_they_were) {
    Replay replay;
    Rules rules = {.mode = MODE_RUSH, .foods = MAX_FOODS, .twists = TWIST_BIT(TWIST_ZEN)};
    record_wander(&replay, rules, 1, 1000);
    Score score = score_of(&replay);
    assert_in_range(score.points, 50, 99);

    Playback playback;
    playback_open(&playback, &replay);
    int64_t ms = 0, at_25 = 0;
    while (playback.game->tick < 1000) {
        ms += MAX(50, 130 - 2 * playback.game->eaten);
        at_25 = playback.game->eaten < 25 ? ms : at_25;
        playback_step(&playback);
    }
    assert_int_equal(score.duration_ms, ms);
    assert_int_equal(score.split_ms[0], at_25);
    assert_in_range(score.split_ms[1], at_25 + 1, ms);
    assert_int_equal(score.split_ms[2], 0);
    playback_close(&playback);
    replay_release(&replay);
}

TEST(a_goal_and_a_later_version_have_tables_of_their_own) {
    assert_contains(key_of((Rules){.goal = 25}, false), "twist=none&goal=25&rules=2&player=human");
    assert_string_equal(described((Rules){.goal = 25}), "classic, first to 25");
    assert_string_equal(described((Rules){.mode = MODE_ARENA, .snakes = 2}), "arena, 2 snakes");
    Rules day;
    rules_daily(&day, 20270201, 1);
    assert_contains(key_of(day, false), "&daily=2027-02-01&player=human");
    rules_daily(&day, 20270201, 0);
    assert_contains(key_of(day, false), "&daily=2027-02-01&rules=2&player=human");
}

TEST(a_timed_table_ranks_wins_by_time_above_all_other_games) {
    Score best_first[] = {{.status = STATUS_WON, .points = 20, .ticks = 90, .duration_ms = 7000},
                          {.status = STATUS_WON, .points = 30, .ticks = 80, .duration_ms = 8000},
                          {.status = STATUS_DEAD, .points = 40, .ticks = 70, .duration_ms = 7000},
                          {.status = STATUS_DEAD, .points = 10, .ticks = 10, .duration_ms = 1000}};
    for (int i = 0; i < COUNT_OF(best_first); i++) {
        table_key(best_first[i].table, &(Rules){.goal = 25}, false);
        for (int j = 0; j < i; j++)
            assert_true(score_beats(&best_first[j], &best_first[i]) &&
                        !score_beats(&best_first[i], &best_first[j]));
    }
    // A level's own goal ranks by points.
    for (int i = 0; i < 2; i++)
        table_key(best_first[i].table, &(Rules){.has_level = true, .level.goal = 25}, false);
    assert_true(score_beats(&best_first[1], &best_first[0]));
}

RUN_TESTS(CASE(a_goal_and_a_later_version_have_tables_of_their_own),
          CASE(a_timed_table_ranks_wins_by_time_above_all_other_games),
          CASE(an_option_that_changes_nothing_keeps_the_table), CASE(the_longest_key_fits),
          CASE(a_table_is_described_by_what_differs_from_its_mode),
          CASE(only_finished_solo_games_without_zen_are_ranked),
          CASE(times_add_up_the_ticks_as_they_were))
