#include "unit.h"

#include "samples.h"

#include "engine/hash.h"
#include "formats/campaign.h"
#include "formats/level_file.h"

#include <string.h>

static Rules rules_for(int index) {
    Rules rules = {.has_level = true};
    campaign_level(&rules.level, index);
    return rules;
}

static int count_twists(TwistSet twists) {
    return __builtin_popcount(twists);
}

// Scores are filed under these hashes, and scripts ask for the names and numbers.
TEST(the_first_releases_levels_are_as_they_were) {
    static const struct {
        const char *name;
        uint64_t hash;
    } released[FIRST_RELEASE_LEVELS] = {
        {"Garden", 0x3e1ce2ec296f5591},     {"Pillars", 0x1d46fb535298dfa1},
        {"Gates", 0xe1325dbb17da1403},      {"Shortcut", 0x4487bea6755353f3},
        {"Crossroads", 0xe9cad6f53d2fb285}, {"Diamond", 0x936338737ebe6536},
        {"Pinwheel", 0xcb19c54e3e53cb7f},   {"Sweetheart", 0x33d0fc6ed94859e8},
        {"Four rooms", 0xf2721a483cc2052c}, {"Waves", 0x240bdadcc9a445d3},
        {"Hourglass", 0xe5e38aabaf1dc3bf},  {"Orchard", 0xe7e347df89b89ac7},
        {"One way", 0xd041c4d03d12d378},    {"Rings", 0x544d1abcacb90263},
        {"Switchback", 0x6f62b1e027ea8365}, {"Islands", 0x3a637a3d476f6061},
        {"Wormholes", 0xa3ee4d85b18f444f},  {"Spiral", 0x216bc54774c07563},
        {"Citadel", 0xe7c872cbe37c376b},    {"Labyrinth", 0x12e9a211167e961d},
    };
    for (int i = 0; i < FIRST_RELEASE_LEVELS; i++) {
        Rules rules;
        assert_int_equal(campaign_find(released[i].name), i);
        assert_int_equal(stage_rules(stage_with_hash(released[i].hash), &rules), 1);
        assert_int_equal(campaign_find(rules.level.name), i);
        assert_true(rules.version == 1 && level_format(&rules.level) == 1);
    }
}

TEST(a_level_is_found_by_name_or_number) {
    for (int i = 0; i < campaign_count(); i++) {
        Rules rules = rules_for(i);
        assert_int_equal(campaign_find(rules.level.name), i);
    }
    assert_int_equal(campaign_find("FOUR-Rooms"), 8);
    assert_int_equal(campaign_find("1"), 0);
    assert_int_equal(campaign_find("50"), 49);
    const char *const unknown[] = {"0", "51", "", "gard", "garden.txt"};
    for (int i = 0; i < COUNT_OF(unknown); i++)
        assert_int_equal(campaign_find(unknown[i]), -1);
}

TEST(each_level_is_one_stage_and_fits_a_terminal) {
    for (const CampaignStage *stage = stages; stage < stages + STAGE_COUNT; stage++) {
        Rules rules;
        stage_rules(stage, &rules);
        assert_ptr_equal(stage_of_rules(&rules), stage);
        assert_string_equal(stage->title, rules.level.name);
        assert_true(rules.width <= 38 && rules.height <= 20);
        assert_true(rules.level.has_seed || stage->number <= FIRST_RELEASE_LEVELS);
        assert_in_range(stage->medals.gold_ms, 1, stage->medals.silver_ms - 1);
    }
}

TEST(each_world_has_ten_stages_and_ends_in_a_race) {
    unsigned tasks = 0;
    for (int i = 0; i < STAGE_COUNT; i++) {
        Rules rules;
        stage_rules(&stages[i], &rules);
        assert_int_equal(stages[i].world, i / 10);
        assert_int_equal(level_task(&rules.level) == TASK_RACE, i % 10 == 9);
        tasks |= 1U << level_task(&rules.level);
    }
    assert_int_equal(tasks, (1U << (TASK_FILL + 1)) - 1);
}

TEST(twists_come_one_at_a_time_and_each_with_a_hint) {
    TwistSet met = 0;
    for (const CampaignStage *stage = stages; stage < stages + STAGE_COUNT; stage++) {
        Rules rules;
        stage_rules(stage, &rules);
        assert_in_range(count_twists(rules.twists & ~met), 0, *stage->hint ? 1 : 0);
        met |= rules.twists;
    }
    assert_true(count_twists(met) >= 18);
}

static bool is_open(const Board *board, Cell cell) {
    return cell == CELL_ANYWHERE || (cell >= 0 && board->tiles[cell].ground == PIECE_NONE);
}

// A puzzle of fixed foods may have dead ends.
TEST(all_floor_is_reachable_and_has_a_way_out) {
    for (int i = 0; i < campaign_count(); i++) {
        Game *game = new_game(rules_for(i), 1);
        const Board *board = &game->bare_board;
        for (Cell cell = 0; cell < board->cell_count; cell++) {
            assert_int_not_equal(board->tiles[cell].ground, PIECE_VOID);
            int ways = 0;
            for (Direction d = 0; d < DIR_NONE; d++)
                ways += is_open(board, board_next(board, cell, d));
            assert_true(ways >= 2 || !is_open(board, cell) || !game->serves_food);
        }
        game_destroy(game);
    }
}

TEST(every_start_leaves_time_to_react) {
    for (int i = 0; i < campaign_count(); i++) {
        Rules rules = rules_for(i);
        rules.snakes = rules.level.start_count;
        Game *game = new_game(rules, level_seed(&rules.level));
        while (game->status == STATUS_PLAYING && game->time_ms < 750)
            game_step(game, (Direction[]){DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE});
        for (int snake = 0; snake < game->snake_count; snake++)
            assert_true(game->snakes[snake].alive);
        game_destroy(game);
    }
}

static Score gold_score(const CampaignStage *stage, Replay *replay) {
    Error error;
    char *path = text_format("gold/%02d.replay", stage->number), *text = read_fixture(path);
    assert_int_equal(replay_read(replay, text, strlen(text), &error), REPLAY_SOUND);
    free(path);
    free(text);
    return score_of(replay);
}

TEST(a_replay_earns_gold_on_every_stage_with_a_tenth_to_spare) {
    for (const CampaignStage *stage = stages; stage < stages + STAGE_COUNT; stage++) {
        Replay replay;
        Score score = gold_score(stage, &replay);
        assert_ptr_equal(stage_of_rules(&replay.rules), stage);
        assert_int_equal(medal_for_time(stage->medals, score.task_ms), MEDAL_GOLD);
        assert_true(score.task_ms * 110 / 100 <= stage->medals.gold_ms);
        assert_int_equal(stage_medal(stage, &score), MEDAL_NONE); // a computer played it
        replay_release(&replay);
    }
}

TEST(a_medal_goes_by_the_time_and_an_old_win_is_bronze) {
    const CampaignStage *old = stage_with_hash(level_hash(&(Rules[]) { rules_for(0) } -> level));
    Score score = {.status = STATUS_WON, .ranked = true, .steered = STEERED_BY_PLAYER};
    assert_int_equal(stage_medal(old, &score), MEDAL_BRONZE);
    assert_int_equal(stage_medal(&stages[0], &score), MEDAL_NONE);
    const int64_t times[][2] = {{old->medals.gold_ms, MEDAL_GOLD},
                                {old->medals.gold_ms + 1, MEDAL_SILVER},
                                {old->medals.silver_ms, MEDAL_SILVER},
                                {old->medals.silver_ms + 1, MEDAL_BRONZE}};
    for (int i = 0; i < COUNT_OF(times); i++) {
        score.task_ms = times[i][0];
        assert_int_equal(stage_medal(old, &score), times[i][1]);
    }
    score.steered = STEERED_WITH_HELP;
    assert_int_equal(stage_medal(old, &score), MEDAL_NONE);
}

TEST(a_time_counts_only_under_the_stages_own_rules_seed_and_rivals) {
    static Replay won, changed;
    gold_score(&stages[9], &won);
    for (int change = 0; change < 6; change++) {
        changed = won;
        changed.seed += change == 1;
        changed.rules.tick_ms += change == 2;
        changed.rules.twists |= change == 3 ? TWIST_BIT(TWIST_WRAP) : 0;
        changed.seats[1] = change == 4 ? SEAT_HUMAN : won.seats[1];
        changed.outcome.winner = change == 5;
        assert_int_equal(replay_task_ms(&changed), change ? 0 : won.outcome.time_ms);
    }
    replay_release(&won);
}

RUN_TESTS(CASE(the_first_releases_levels_are_as_they_were),
          CASE(a_level_is_found_by_name_or_number),
          CASE(each_level_is_one_stage_and_fits_a_terminal),
          CASE(each_world_has_ten_stages_and_ends_in_a_race),
          CASE(twists_come_one_at_a_time_and_each_with_a_hint),
          CASE(all_floor_is_reachable_and_has_a_way_out), CASE(every_start_leaves_time_to_react),
          CASE(a_replay_earns_gold_on_every_stage_with_a_tenth_to_spare),
          CASE(a_medal_goes_by_the_time_and_an_old_win_is_bronze),
          CASE(a_time_counts_only_under_the_stages_own_rules_seed_and_rivals))
