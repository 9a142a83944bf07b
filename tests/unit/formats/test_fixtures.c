// Files that earlier versions wrote. Every later version must open them.
#include "unit.h"

#include "samples.h"

#include "engine/hash.h"
#include "formats/share.h"

#include <stdlib.h>
#include <string.h>

static Replay replay;
static Error error;

static void assert_is_the_level(const Level *level) {
    assert_string_equal(level->name, "Every warp");
    assert_true(level->width == 16 && level->height == 8 && level->goal == 12 && level->wrap);
    assert_true(level->start_count == 4 && level->warp_count == 7);
    // Scores are filed under this hash.
    assert_int_equal(level_hash(level), UINT64_C(0xdf97e4be1a77c3a2));
}

static void assert_is_the_replay(void) {
    assert_is_the_level(&replay.rules.level);
    assert_true(replay.seed == 7 && replay.by_program && replay.rules.snakes == 2);
    assert_true(replay.seats[0] == SEAT_HARD && replay.seats[1] == SEAT_MEDIUM);
    assert_int_equal(replay.outcome.status, STATUS_OVER);
    replay_release(&replay);
}

TEST(level_file) {
    char *text = read_fixture("fixtures/v1/level.txt");
    assert_is_the_level(level_from(text, NULL));
    free(text);
}

TEST(replay_of_a_versus_round_on_that_level) {
    char *text = read_fixture("fixtures/v1/game.replay");
    assert_int_equal(replay_read(&replay, text, strlen(text), &error), REPLAY_SOUND);
    assert_is_the_replay();
    free(text);
}

TEST(links_to_both) {
    Level shared;
    char *to_level = read_fixture("fixtures/v1/level.link");
    char *to_replay = read_fixture("fixtures/v1/replay.link");
    assert_int_equal(share_read(to_level, &replay, &shared, &error), SHARED_LEVEL);
    assert_is_the_level(&shared);
    assert_int_equal(share_read(to_replay, &replay, &shared, &error), SHARED_REPLAY);
    assert_is_the_replay();
    free(to_level);
    free(to_replay);
}

static void assert_is_the_format_2_replay(void) {
    const Rules *rules = &replay.rules;
    assert_true(rules->version == 2 && rules->goal == 6 && rules->level.goal == 30);
    assert_int_equal(rules->twists, TWIST_BIT(TWIST_GAPS) | TWIST_BIT(TWIST_KEYS));
    assert_true(replay.outcome.status == STATUS_WON && replay.outcome.time_ms == 89 * 125);
    replay_release(&replay);
}

TEST(replay_of_format_2_and_its_link) {
    Level unused;
    char *text = read_fixture("fixtures/v2/game.replay");
    char *link = read_fixture("fixtures/v2/replay.link");
    assert_int_equal(replay_read(&replay, text, strlen(text), &error), REPLAY_SOUND);
    assert_is_the_format_2_replay();
    assert_int_equal(share_read(link, &replay, &unused, &error), SHARED_REPLAY);
    assert_is_the_format_2_replay();
    free(text);
    free(link);
}

RUN_TESTS(CASE(replay_of_format_2_and_its_link), CASE(level_file),
          CASE(replay_of_a_versus_round_on_that_level), CASE(links_to_both))
