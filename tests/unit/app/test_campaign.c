#include "rig.h"

#include "app/scenery.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORLD_SIZE = 10, LAST = STAGE_COUNT - 1 };

static Score win_of(int stage, int64_t task_ms) {
    static int64_t uid;
    return (Score){.uid = ++uid,
                   .level_hash = stage_hash(&stages[stage]),
                   .status = STATUS_WON,
                   .ranked = true,
                   .task_ms = task_ms};
}

static void store(Rig *rig, Score score) {
    games_add(&rig->outside->database, &score, "");
}

// At the map, with bronze on some stages.
static Rig *rig_with_medals(int first, int count) {
    Rig *rig = rig_create();
    for (int i = first; i < first + count; i++)
        store(rig, win_of(i, stages[i].medals.silver_ms + 1000));
    rig_restart(rig);
    choose(rig, "Campaign");
    return rig;
}

static int chosen(Rig *rig) {
    return view(rig)->campaign.first_stage + view(rig)->campaign.chosen;
}

static Medal medal_on(Rig *rig, int stage) {
    return view(rig)->items[WORLD_COUNT + stage - view(rig)->campaign.first_stage].medal;
}

static void come_back(Rig *rig) {
    send(rig, (Input){.kind = INPUT_SHOW});
}

static void read_gold(Replay *replay, int stage) {
    char text[8000], *path = text_format("gold/%02d.replay", stages[stage].number);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(replay_read(replay, text, fread(text, 1, sizeof text, file), &(Error){0}),
                     REPLAY_SOUND);
    fclose(file);
    free(path);
}

// Presses the keys of a stage's gold replay, up to its result.
static void play_gold(Rig *rig, int stage) {
    Replay replay;
    read_gold(&replay, stage);
    while (view(rig)->board.intro_count > 0)
        press(rig, PRESS_ENTER);
    for (const Turn *turn = replay.turns; turn < replay.turns + replay.turn_count; turn++) {
        if (turn->snake != 0)
            continue;
        if (game(rig)->tick == 0 && turn->tick > 0)
            press(rig, PRESS_UP + (Key)game(rig)->snakes[0].heading);
        for (const Game *now = game(rig); now->tick < turn->tick; pass(rig, now->tick_ms / 2))
            assert_int_equal(now->status, STATUS_PLAYING);
        press(rig, PRESS_UP + turn->direction);
    }
    finish(rig);
    assert_int_equal(game(rig)->tick, replay.outcome.ticks);
    replay_release(&replay);
}

TEST(next_stage_leads_through_all_fifty_to_the_ending) {
    Rig *rig = rig_with_medals(0, 0);
    press(rig, PRESS_ENTER);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        assert_int_equal(view(rig)->look->scenery, scenery_of_world(stages[stage].world));
        play_gold(rig, stage);
        assert_int_equal(view(rig)->medal, MEDAL_GOLD);
        assert_string_equal(view(rig)->title, "Gold medal");
        assert_false(view_is_match(view(rig)));
        int medals = stage + 1;
        bool opens = medals == 6 || medals == 14 || medals == 22 || medals == 30;
        assert_int_equal(strstr(view(rig)->subtitle, "A new world is open") != NULL, opens);
        assert_string_equal(view(rig)->items[0].label, stage < LAST ? "Next stage" : "The ending");
        press(rig, PRESS_ENTER);
    }
    assert_int_equal(view(rig)->layout, LAYOUT_FINALE);
    assert_contains(view(rig)->items[0].label, "50 gold, 0 silver and 0 bronze. Your best times");
    choose(rig, "Back to the map");
    assert_int_equal(chosen(rig), LAST);
    assert_int_equal(item_named(rig, "Meadow")->medal, MEDAL_GOLD);
    press(rig, 'f');
    assert_int_equal(view(rig)->layout, LAYOUT_FINALE);
    rig_destroy(rig);
}

TEST(a_stage_has_the_medal_of_its_best_stored_game) {
    Rig *rig = rig_with_medals(0, 0);
    MedalTimes times = stages[0].medals;
    Score wins[] = {win_of(0, times.silver_ms), win_of(0, times.gold_ms),
                    win_of(0, times.silver_ms + 1)};
    for (int i = 0; i < COUNT_OF(wins); i++)
        store(rig, wins[i]);
    // As if another copy had played those games, and then deleted them one by one.
    const int deleted[] = {1, 0, 2};
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        come_back(rig);
        assert_int_equal(medal_on(rig, 0), medal);
        games_remove(&rig->outside->database, wins[deleted[MEDAL_GOLD - medal]].uid);
    }
    come_back(rig);
    assert_int_equal(medal_on(rig, 0), MEDAL_NONE);
    assert_contains(view(rig)->subtitle, "0 of 50 medals. 6 more medals open Shore.");
    rig_destroy(rig);
}

TEST(only_the_players_own_unaided_games_count) {
    Rig *rig = rig_with_medals(0, 0);
    for (Steered steered = STEERED_BY_COMPUTER; steered < STEERED_COUNT; steered++) {
        Score score = win_of(0, 1000);
        score.steered = steered;
        store(rig, score);
    }
    come_back(rig);
    assert_int_equal(medal_on(rig, 0), MEDAL_NONE);

    press(rig, PRESS_ENTER);
    type(rig, "tt");
    finish(rig);
    assert_int_equal(game(rig)->status, STATUS_WON);
    assert_int_equal(view(rig)->medal, MEDAL_NONE);
    assert_contains(view(rig)->subtitle, "without help");
    choose(rig, "Map");
    assert_int_equal(medal_on(rig, 0), MEDAL_NONE);
    rig_destroy(rig);
}

TEST(a_released_level_that_was_finished_is_bronze_and_open_in_any_world) {
    int old = LAST;
    while (stages[old].number > FIRST_RELEASE_LEVELS)
        old--;
    Rig *rig = rig_with_medals(0, 0);
    store(rig, win_of(old, 0));
    store(rig, win_of(0, 0));
    come_back(rig);
    assert_contains(view(rig)->subtitle, "1 of 50");
    while (chosen(rig) < old)
        press(rig, PRESS_RIGHT);
    assert_true(item_named(rig, "Stars")->is_locked);
    assert_int_equal(medal_on(rig, old), MEDAL_BRONZE);
    assert_string_equal(stat_value(rig, STAT_BEST), "");

    press(rig, PRESS_ENTER);
    play_gold(rig, old);
    choose(rig, "Map");
    assert_int_equal(medal_on(rig, old), MEDAL_GOLD);
    rig_destroy(rig);
}

TEST(a_locked_stage_says_what_opens_it_and_any_medals_do) {
    Rig *rig = rig_with_medals(1, 5);
    assert_int_equal(chosen(rig), 0);
    press(rig, PRESS_DOWN);
    assert_int_equal(chosen(rig), WORLD_SIZE);
    press(rig, PRESS_ENTER);
    assert_int_equal(view(rig)->layout, LAYOUT_MAP);
    assert_string_equal(view(rig)->notice, "1 more medal opens Shore.");
    store(rig, win_of(LAST, 1000));
    come_back(rig);
    press(rig, PRESS_ENTER);
    assert_ptr_equal(stage_of_rules(&game(rig)->rules), &stages[WORLD_SIZE]);
    assert_int_equal(view(rig)->layout, LAYOUT_BOARD);
    rig_destroy(rig);
}

TEST(keys_a_pointer_and_a_finger_all_find_their_way) {
    Rig *rig = rig_with_medals(0, 12);
    assert_int_equal(chosen(rig), 12);
    const struct {
        Key key;
        int stage;
    } steps[] = {{PRESS_HOME, 10},      {'a', 9},          {PRESS_UP, 9},
                 {PRESS_PAGE_DOWN, 12}, {'j', 20},         {PRESS_END, 29},
                 {PRESS_DOWN, 30},      {PRESS_DOWN, 40},  {PRESS_END, LAST},
                 {PRESS_RIGHT, LAST},   {PRESS_DOWN, LAST}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        send(rig,
             (Input){.kind = steps[i].key >= PRESS_UP && steps[i].key <= PRESS_LEFT ? INPUT_PAD
                                                                                    : INPUT_KEY,
                     .key = steps[i].key});
        assert_int_equal(chosen(rig), steps[i].stage);
        assert_int_equal(view(rig)->focus, WORLD_COUNT + steps[i].stage % WORLD_SIZE);
    }
    choose(rig, "Meadow");
    choose(rig, "3.");
    assert_int_equal(view(rig)->layout, LAYOUT_MAP);
    choose(rig, "3.");
    assert_int_equal(view(rig)->layout, LAYOUT_BOARD);
    press(rig, PRESS_ESCAPE);
    assert_int_equal(chosen(rig), 2);

    send(rig, (Input){.kind = INPUT_POINT, .index = WORLD_COUNT + 3});
    choose(rig, "4.");
    assert_ptr_equal(stage_of_rules(&game(rig)->rules), &stages[3]);
    assert_int_equal(view(rig)->layout, LAYOUT_BOARD);
    rig_destroy(rig);
}

TEST(a_result_says_how_far_off_the_next_medal_is) {
    // Eleven ticks in a straight line win this.
    Rules rules = {.has_level = true,
                   .level = {.width = 16,
                             .height = 5,
                             .tick_ms = 100,
                             .has_seed = true,
                             .seed = 1,
                             .start_count = 1,
                             .starts = {{{1, 2}, DIR_RIGHT}}}};
    level_set_piece(&rules.level, (Point){12, 2}, PIECE_FOOD);
    const struct {
        MedalTimes times;
        const char *title, *subtitle;
    } cases[] = {{{1100, 2000}, "Gold medal", "Time: 0:01.10."},
                 {{850, 1100}, "Silver medal", "Time: 0:01.10. 0.25 s short of gold."},
                 {{500, 1000}, "Bronze medal", "Time: 0:01.10. 0.10 s short of silver."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rules.level.medals = cases[i].times;
        Rig *rig = rig_play(rules);
        play_out(rig, PRESS_RIGHT);
        assert_string_equal(view(rig)->title, cases[i].title);
        assert_string_equal(view(rig)->subtitle, cases[i].subtitle);
        rig_destroy(rig);
    }
}

TEST(a_better_time_is_news_and_play_on_the_title_keeps_the_stages_seed) {
    int garden = 0;
    while (stages[garden].number != 1)
        garden++;
    Rig *rig = rig_with_medals(0, garden + 1);
    press(rig, PRESS_LEFT);
    press(rig, PRESS_ENTER);
    play_gold(rig, garden);
    assert_contains(view(rig)->subtitle, "A new best, by");
    rig_restart(rig);
    choose(rig, "Play");
    play_gold(rig, garden);
    assert_int_equal(view(rig)->medal, MEDAL_GOLD);
    assert_false(view(rig)->new_best);
    rig_destroy(rig);
}

TEST(a_lost_race_is_one_key_from_another_try) {
    Rig *rig = rig_with_medals(0, WORLD_SIZE - 1);
    press(rig, PRESS_ENTER);
    while (view(rig)->board.intro_count > 0)
        press(rig, PRESS_ENTER);
    assert_contains(view(rig)->aim, "(Gold ");
    play_out(rig, PRESS_RIGHT);
    assert_null(strstr(view(rig)->title, "match"));
    assert_false(view(rig)->ending.celebrates || view(rig)->medal || item_named(rig, "Next stage"));
    press(rig, 'r');
    play_gold(rig, WORLD_SIZE - 1);
    assert_int_equal(view(rig)->medal, MEDAL_GOLD);
    rig_destroy(rig);
}

TEST(a_store_that_fails_does_not_take_away_a_medal_just_won) {
    Rig *rig = rig_with_medals(0, 0);
    rig->outside->database_fails = true;
    press(rig, PRESS_ENTER);
    play_gold(rig, 0);
    choose(rig, "Map");
    assert_int_equal(medal_on(rig, 0), MEDAL_GOLD);
    rig_destroy(rig);
}

TEST(music_plays_on_the_map_and_in_a_stage_but_not_paused_hidden_or_muted) {
    Rig *rig = rig_with_medals(0, WORLD_SIZE);
    assert_int_equal(view(rig)->music.world, WORLD_SHORE);
    assert_int_equal(view(rig)->music.volume, 40);
    send(rig, (Input){.kind = INPUT_HIDE});
    assert_int_equal(view(rig)->music.volume, 0);
    come_back(rig);
    const struct {
        Key key;
        int volume;
    } steps[] = {{'m', 0},  {'m', 40},          {PRESS_ENTER, 40}, {'p', 0},
                 {'p', 40}, {PRESS_ESCAPE, 40}, {PRESS_ESCAPE, 0}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        press(rig, steps[i].key);
        assert_int_equal(view(rig)->music.volume, steps[i].volume);
    }
    choose(rig, "More");
    choose(rig, "Settings");
    choose(rig, "Music");
    assert_int_equal(view(rig)->music.volume, 50);
    assert_int_equal(rig->outside->settings.music, 50);
    assert_int_equal(rig->outside->settings.volume, 60);
    rig_destroy(rig);
}

TEST(a_stage_that_was_won_is_listed_by_its_time) {
    Rig *rig = rig_with_medals(0, 0);
    choose(rig, "Play");
    play_gold(rig, 0);
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Scores");
    assert_string_equal(item_named(rig, "First steps")->cells[1], "0:05.00");
    rig_destroy(rig);
}

RUN_TESTS(CASE(a_stage_that_was_won_is_listed_by_its_time),
          CASE(next_stage_leads_through_all_fifty_to_the_ending),
          CASE(a_stage_has_the_medal_of_its_best_stored_game),
          CASE(only_the_players_own_unaided_games_count),
          CASE(a_released_level_that_was_finished_is_bronze_and_open_in_any_world),
          CASE(a_locked_stage_says_what_opens_it_and_any_medals_do),
          CASE(keys_a_pointer_and_a_finger_all_find_their_way),
          CASE(a_result_says_how_far_off_the_next_medal_is),
          CASE(a_better_time_is_news_and_play_on_the_title_keeps_the_stages_seed),
          CASE(a_lost_race_is_one_key_from_another_try),
          CASE(a_store_that_fails_does_not_take_away_a_medal_just_won),
          CASE(music_plays_on_the_map_and_in_a_stage_but_not_paused_hidden_or_muted))
