// Version 2 of the level format, and how its tasks play.
#include "unit.h"

#include "samples.h"

#include "engine/hash.h"
#include "formats/level_file.h"
#include "formats/medals.h"
#include "formats/score.h"
#include "formats/share.h"

#include <string.h>

#define ROOM ">...\n....\n....\n....\n"
#define TWO_STARTS ">.......\n........\n........\n.......<\n"

static Game *game_on(const char *text) {
    Rules rules = {.has_level = true, .level = *level_from(text, NULL)};
    return new_game(rules, level_seed(&rules.level));
}

static void assert_is_the_sample(const Level *level) {
    assert_int_equal(level->twists, TWIST_BIT(TWIST_DUEL) | TWIST_BIT(TWIST_MAGNET));
    assert_true(level->wrap && level->goal == 6 && level->tick_ms == 140 && level->foods == 2);
    assert_true(level->rival_count == 2 && level->rivals[0] == SEAT_EASY &&
                level->rivals[1] == SEAT_HARD);
    assert_true(level->has_seed && level->seed == 4000000000 && level->piece_count == 5);
    assert_true(level->medals.gold_ms == 12050 && level->medals.silver_ms == 20000);
    assert_string_equal(level->hint, "Mind the mine: it lights.");
    assert_int_equal(level_piece_at(level, (Point){6, 3}), PIECE_MINE);
    assert_int_equal(level_hash(level), UINT64_C(0x3f17fd0077fa85dc));
}

TEST(the_samples_of_version_2_open_as_a_file_a_link_and_a_replay) {
    static Replay replay;
    Level level;
    Error error;
    char *file = read_fixture("fixtures/v2/level.txt"),
         *link = read_fixture("fixtures/v2/level.link"),
         *game = read_fixture("fixtures/v2/level.replay"),
         *written = level_write(level_from(file, NULL));
    assert_string_equal(written, file);
    assert_is_the_sample(level_from(file, NULL));
    assert_int_equal(share_read(link, &replay, &level, &error), SHARED_LEVEL);
    assert_is_the_sample(&level);
    assert_int_equal(replay_read(&replay, game, strlen(game), &error), REPLAY_SOUND);
    assert_is_the_sample(&replay.rules.level);
    replay_release(&replay);
    free(file);
    free(link);
    free(game);
    free(written);
}

TEST(a_level_has_the_oldest_version_that_holds_it_and_only_rules_change_its_hash) {
    const struct {
        const char *text;
        int format;
        bool is_another;
    } cases[] = {
        {"version: 2\ntwist: wrap\nrivals: none\nhint:\n" ROOM, 1, false},
        {"hint: Go\n" ROOM, 2, false},
        {"gold: 3\n" ROOM, 2, false},
        {"silver: 3\n" ROOM, 2, false},
        {"twist: dark\n" ROOM, 2, true},
        {"speed: 90\n" ROOM, 2, true},
        {"foods: 2\n" ROOM, 2, true},
        {"seed: 0\n" ROOM, 2, true},
        {"survive: 9\n" ROOM, 2, true},
        {">..*\n....\n....\n....\n", 2, true},
    };
    uint64_t plain = level_hash(level_from(ROOM, NULL));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_on(cases[i].text);
        const Level *level = &game->rules.level;
        char *written = level_write(level);
        assert_int_equal(written[strlen("version: ")] - '0', cases[i].format);
        assert_int_equal(level_hash(level) != plain, cases[i].is_another);
        assert_int_equal(game->rules.version, cases[i].is_another ? 2 : 1);
        assert_int_equal(level_hash(level_from(written, NULL)), level_hash(level));
        free(written);
        game_destroy(game);
    }
}

TEST(settings_read_as_people_type_them) {
    const Level *level = level_from(
        "Twists: Dark, KEYS\ntwist: wings\nGOLD: 12,5 s\nsilver: 20s\nRival: Hard\n" TWO_STARTS,
        NULL);
    assert_int_equal(level->twists,
                     TWIST_BIT(TWIST_DARK) | TWIST_BIT(TWIST_KEYS) | TWIST_BIT(TWIST_WINGS));
    assert_true(level->medals.gold_ms == 12500 && level->medals.silver_ms == 20000);
    assert_true(level->rival_count == 1 && level->rivals[0] == SEAT_HARD);
    assert_int_equal(level_from("gold: 1:02.50\n" ROOM, NULL)->medals.gold_ms, 62500);
}

TEST(a_bad_setting_is_named) {
    const char *const cases[][2] = {
        {"twist: fog\n" ROOM, "line 1: 'fog' is not a twist"},
        {"twist: shields wings\n" ROOM, "cannot go together"},
        {"twist: duel\n" ROOM, "for two or more snakes"},
        {"twist: mirror\nrivals: easy\n" TWO_STARTS, "for one snake only"},
        {"\nspeed: 5\n" ROOM, "line 2: '5' is not a whole number from 10 to 2000"},
        {"foods: 65\n" ROOM, "from 1 to 64"},
        {"seed: 4294967296\n" ROOM, "from 0 to 4294967295"},
        {"gold: soon\n" ROOM, "line 1: 'soon' is not a time"},
        {"gold: 1.2345\n" ROOM, "is not a time"},
        {"gold: 1,200\n" ROOM, "is not a time"},
        {"gold: 1:60\n" ROOM, "is not a time"},
        {"gold: 1:5\n" ROOM, "is not a time"},
        {"gold: 99999:00\n" ROOM, "seconds up to 3600"},
        {"survive: 3600.001\n" ROOM, "seconds up to 3600"},
        {"survive: 99999999999999\n" ROOM, "seconds up to 3600"},
        {"gold: 9\nsilver: 8\n" ROOM, "gold is longer"},
        {"survive: 9\ngoal: 2\n" ROOM, "has no goal"},
        {"rivals: human\n" ROOM, "'human' is not a rival; use easy, medium or hard"},
        {"rivals: easy easy easy easy\n" ROOM, "too many rivals"},
        {"rivals: easy\n" ROOM, "too few starts"},
        {"goal: 2\n" ROOM "*\n", "more foods than the level has"},
        {ROOM ".m\n", "line 5: the mine at 1,4 is on the edge"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(level_error(cases[i][0], NULL), cases[i][1]);
}

TEST(fixed_pieces_keep_their_order_up_to_the_limit) {
    static Level level = {.width = 32, .height = 32, .start_count = 1};
    for (int i = MAX_FIXED_PIECES; i > 0; i--)
        assert_true(level_set_piece(&level, (Point){i % 32, i / 32}, PIECE_FOOD));
    assert_false(level_set_piece(&level, (Point){9, 20}, PIECE_FOOD));
    assert_true(level_set_piece(&level, (Point){5, 0}, PIECE_POISON));
    char *text = level_write(&level), *over = text_format("%s*\n", text);
    assert_memory_equal(level_from(text, NULL)->pieces, level.pieces, sizeof level.pieces);
    assert_contains(level_error(over, NULL), "too many fixed pieces");
    assert_true(level_set_piece(&level, (Point){5, 0}, PIECE_NONE));
    assert_true(level.piece_count == MAX_FIXED_PIECES - 1 &&
                !level_piece_at(&level, (Point){5, 0}));
    free(text);
    free(over);
}

TEST(fixed_foods_are_not_replaced_and_the_last_wins) {
    Game *game = game_on(">*.*\n....\n....\n....\n");
    assert_true(game_goal(game) == 2 && game->item_count == 2);
    play(game, "R.");
    assert_true(game->status == STATUS_PLAYING && game->item_count == 1);
    play(game, ".");
    assert_int_equal(game->status, STATUS_WON);
    game_destroy(game);

    game = game_on("foods: 2\n>*.*\n....\n....\n....\n");
    assert_true(game_goal(game) == 0 && game->item_count == 4);
    game_destroy(game);
}

TEST(a_fixed_food_that_cannot_be_reached_does_not_hold_up_the_end) {
    Game *game = game_on(">*..\n....\n####\n..*.\n");
    play(game, "R");
    assert_int_equal(game->status, STATUS_WON);
    game_destroy(game);
}

TEST(a_fixed_piece_brings_its_twist) {
    Game *game = game_on(">.......\n...m....\n........\n........\n");
    play(game, "R.");
    assert_int_equal(game->board.tiles[8 + 3].item, PIECE_FUSE);
    game_destroy(game);
}

TEST(surviving_wins_and_each_food_shortens_the_wait) {
    Game *game =
        game_on("survive: 3\nspeed: 500\nfoods: 1\n>*.......\n.........\n.........\n.........\n");
    play(game, "R");
    assert_true(game->status == STATUS_PLAYING && game_survive_ms_left(game) == 500);
    play(game, ".");
    assert_true(game->status == STATUS_WON && game->time_ms == 1000);
    game_destroy(game);
}

TEST(a_race_against_rivals_ends_when_the_player_dies) {
    Game *game = game_on("rivals: easy easy\n>.......\n........\n>.......\n.......<\n");
    assert_int_equal(game->snake_count, 3);
    game_step(game, (Direction[]){DIR_UP, DIR_NONE, DIR_NONE});
    assert_true(game->status == STATUS_OVER && game->winner != 0);
    game_destroy(game);
}

TEST(other_seats_make_a_level_with_rivals_an_ordinary_match) {
    Rules rules = {
        .snakes = 2, .has_level = true, .level = *level_from("rivals: easy\n" TWO_STARTS, NULL)};
    rules_fit_seats(&rules, (Seat[]){SEAT_BOT, SEAT_EASY});
    assert_true(rules_have_rivals(&rules));
    rules_fit_seats(&rules, (Seat[]){SEAT_HUMAN, SEAT_HUMAN});
    assert_false(rules_have_rivals(&rules));
}

TEST(a_level_with_a_seed_ranks_only_games_with_that_seed) {
    Rules rules = {.has_level = true, .level = *level_from("seed: 5\ngoal: 1\n" ROOM, NULL)};
    for (uint32_t seed = 4; seed <= 5; seed++) {
        Replay replay;
        record_wander(&replay, rules, seed, 1000);
        assert_int_equal(replay.outcome.status, STATUS_WON);
        assert_int_equal(score_of(&replay).ranked, seed == 5);
        replay_release(&replay);
    }
}

RUN_TESTS(CASE(the_samples_of_version_2_open_as_a_file_a_link_and_a_replay),
          CASE(a_level_has_the_oldest_version_that_holds_it_and_only_rules_change_its_hash),
          CASE(settings_read_as_people_type_them), CASE(a_bad_setting_is_named),
          CASE(fixed_pieces_keep_their_order_up_to_the_limit),
          CASE(fixed_foods_are_not_replaced_and_the_last_wins),
          CASE(a_fixed_food_that_cannot_be_reached_does_not_hold_up_the_end),
          CASE(a_fixed_piece_brings_its_twist),
          CASE(surviving_wins_and_each_food_shortens_the_wait),
          CASE(a_race_against_rivals_ends_when_the_player_dies),
          CASE(other_seats_make_a_level_with_rivals_an_ordinary_match),
          CASE(a_level_with_a_seed_ranks_only_games_with_that_seed))
