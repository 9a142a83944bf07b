#include "unit.h"

#include "samples.h"

#include "engine/hash.h"
#include "formats/replay.h"

#include <stdlib.h>
#include <string.h>

static Error error;

static ReplayVerdict verdict_of(const char *bytes, size_t size) {
    Replay replay;
    ReplayVerdict verdict = replay_read(&replay, bytes, size, &error);
    if (verdict == REPLAY_SOUND)
        replay_release(&replay);
    return verdict;
}

// The verdict on a replay's own text, with a check that matches whatever it holds.
static ReplayVerdict verdict_on(const Replay *replay) {
    char *text = replay_write(replay);
    ReplayVerdict verdict = verdict_of(text, strlen(text));
    free(text);
    return verdict;
}

static char *text_of(Rules rules, uint32_t seed, uint32_t ticks) {
    Replay replay;
    record_wander(&replay, rules, seed, ticks);
    char *text = replay_write(&replay);
    replay_release(&replay);
    return text;
}

static void assert_reads_as(const char *bytes, size_t size, const char *expected) {
    Replay replay;
    assert_int_equal(replay_read(&replay, bytes, size, &error), REPLAY_SOUND);
    char *written = replay_write(&replay);
    assert_string_equal(written, expected);
    free(written);
    replay_release(&replay);
}

TEST(any_game_reads_back_the_same_in_short_lines) {
    for (uint32_t seed = 0, dice = 1; seed < 200; seed++) {
        Rules rules = {.mode = solo_mode((int)seed),
                       .snakes = 1 + roll(&dice, MAX_SNAKES),
                       .foods = 1 + roll(&dice, MAX_FOODS),
                       .has_level = seed % 5 == 0,
                       .level = *level_from(every_warp, NULL)};
        rules.twists = playable_twists(roll_twists(&dice, 2 + (int)seed % 8), rules.snakes);
        rules.goal = seed % 3 ? 0 : 1 + roll(&dice, 9);
        if (seed == 1)
            rules = (Rules){.twists = playable_twists(TWIST_BIT(TWIST_COUNT) - 1, 1)};
        Replay replay;
        record_wander(&replay, rules, seed, 3 * seed);
        replay.by_program = seed % 2;
        replay.seats[1] = seed % SEAT_COUNT;
        replay.wins[1] = (int)seed % 3;
        char *text = replay_write(&replay);
        assert_reads_as(text, strlen(text), text);
        for (const char *line = text; *line; line = strchr(line, '\n') + 1)
            if (strncmp(line, "twist:", strlen("twist:")) != 0)
                assert_in_range(strcspn(line, "\n"), 1, 72);
        free(text);
        replay_release(&replay);
    }
}

TEST(five_hundred_turns_take_under_a_kilobyte) {
    Replay replay;
    record_wander(&replay, (Rules){.twists = TWIST_BIT(TWIST_ZEN)}, 1, 3600);
    char *text = replay_write(&replay);
    assert_true(replay.turn_count >= 500);
    assert_in_range(strlen(text), 1, 1000);
    free(text);
    replay_release(&replay);
}

TEST(reads_alike_however_it_was_mailed) {
    Rules rules = {.has_level = true, .level = *level_from(every_warp, NULL), .snakes = 2};
    char *clean = text_of(rules, 3, 500);
    const char *const changes[][2] = {{"\n", "\r\n"},
                                      {"\n", "  \n\n"},
                                      {"\n", "\n    "},
                                      {"snake r", "\ufeff\nSnake R"},
                                      {"\nend\n", "\nEND"},
                                      {"mode: classic", "MODE:Classic"},
                                      {"twist: ", "twist:\n"},
                                      {"\n", "\n> >\n> > "},
                                      {"snake r", "Snake replay: my best\nTo: Al\n```snake r"},
                                      {"\nend\n", "\nend```\n-- \nscore: 9"}};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        char *text = replace_all(clean, changes[i][0], changes[i][1]);
        assert_reads_as(text, strlen(text), clean);
        free(text);
    }
    Text wide = as_utf16(clean, 1, true);
    assert_reads_as(wide.chars, wide.length, clean);
    free(wide.chars);
    free(clean);
}

TEST(turns_may_spell_the_last_line) {
    Replay replay = {.rules = {.twists = TWIST_BIT(TWIST_WRAP)}};
    Game *game = new_game(replay.rules, 0);
    replay.rules = game->rules;
    const Direction turns[] = {DIR_NONE,  DIR_NONE, DIR_NONE, DIR_NONE, DIR_UP,
                               DIR_RIGHT, DIR_NONE, DIR_NONE, DIR_NONE, DIR_DOWN};
    for (int i = 0; i < COUNT_OF(turns); i++)
        replay_record(&replay, game, &turns[i]);
    replay.outcome = game_outcome(game);
    char *text = replay_write(&replay);
    assert_contains(text, "\nENd\n");
    assert_reads_as(text, strlen(text), text);
    free(text);
    game_destroy(game);
    replay_release(&replay);
}

TEST(every_cut_is_refused) {
    char *text = text_of((Rules){0}, 1, 400);
    for (size_t size = 0; size < strlen(text) - 1; size++) {
        assert_int_equal(verdict_of(text, size), REPLAY_MALFORMED);
        assert_contains(error.text, size < strlen("snake replay") ? "not a replay" : "cut short");
    }
    free(text);
}

TEST(no_changed_character_gives_another_game) {
    // With `faster` at its limit, the final state no longer shows the first speed.
    Rules rules = {.has_level = true, .level = *level_from(every_warp, NULL), .foods = 30};
    rules.tick_ms = 52;
    rules.twists = TWIST_BIT(TWIST_FASTER);
    char *text = text_of(rules, 2, 400), *original = text_copy(text);
    for (char *c = text; *c; c++) {
        for (int bit = 1; bit <= 4 && *c != '\n'; bit *= 2) {
            *c ^= (char)bit;
            // A packed level may copy the same bytes from another place.
            if (verdict_of(text, strlen(text)) == REPLAY_SOUND)
                assert_reads_as(text, strlen(text), original);
            *c ^= (char)bit;
        }
    }
    free(original);
    free(text);
}

TEST(a_refusal_gives_its_reason) {
    const struct {
        const char *old, *new, *reason;
        ReplayVerdict verdict;
    } cases[] = {
        {"replay: 1", "replay: 3\nnew: x", "line 1: this replay is from a newer", REPLAY_MALFORMED},
        {"rules: 1", "rules: 3", "newer version of Snake (rules 3)", REPLAY_MALFORMED},
        {"replay: 1", "replay: 2", "line 1: a replay with these lines is of format 1",
         REPLAY_MALFORMED},
        {"rules: 1", "rules: 2", "line 2: this game is of version 1", REPLAY_MALFORMED},
        {"seed: 1", "goal: 9\nseed: 1", "version 1 of the rules does not have", REPLAY_MALFORMED},
        {"twist: none", "twist: keys", "version 1 of the rules does not have", REPLAY_MALFORMED},
        {"seed: 1\n", "", "lacks its 'seed' line", REPLAY_MALFORMED},
        {"seed: 1\n", "seed: 1\nseed: 1\n", "line 9: 'seed' appears twice", REPLAY_MALFORMED},
        {"foods: 1", "foods: 65", "line 6: '65' is not a whole number", REPLAY_MALFORMED},
        {"turns:", "seats: bot\nturns:", "2 to 4 seats", REPLAY_MALFORMED},
        {"turns:", "seats: bot bot bot bot bot\nturns:", "2 to 4 seats", REPLAY_MALFORMED},
        {"turns:", "wins: 1\nturns:", "one number for each", REPLAY_MALFORMED},
        {"turns:", "turns: 99999999999999999999999A", "after the last tick", REPLAY_MALFORMED},
        {"\nstatus", "7\nstatus", "the turns are letters", REPLAY_MALFORMED},
        {"end\n", "end\nP.S.\n> snake replay: 1", "a second replay begins here", REPLAY_MALFORMED},
        {"seed: 1", "seed: 2", "was altered", REPLAY_FALSE},
        {"score: ", "score: 9", "does not follow from the turns, which give score", REPLAY_FALSE},
        {"cause:", "winner: 0\ncause:", "which give winner none", REPLAY_FALSE},
        {"ticks: 50", "ticks: 20000001", "at most 20000000 ticks", REPLAY_TOO_LARGE},
        {"ticks: 50", "ticks: 20000000", "give status dead", REPLAY_FALSE},
    };
    char *sound = text_of((Rules){0}, 1, 50);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = replace_all(sound, cases[i].old, cases[i].new);
        ReplayVerdict verdict = verdict_of(text, strlen(text));
        assert_contains(error.text, cases[i].reason);
        assert_int_equal(verdict, cases[i].verdict);
        free(text);
    }
    free(sound);
}

TEST(only_a_replay_with_a_goal_is_of_format_2) {
    char *with_twist = text_of((Rules){.twists = TWIST_BIT(TWIST_KEYS)}, 1, 50);
    char *with_goal = text_of((Rules){.goal = 900}, 1, 50);
    assert_contains(with_twist, "snake replay: 1\nrules: 2\n");
    assert_contains(with_goal, "snake replay: 2\nrules: 2\n");
    char *altered = replace_all(with_goal, "goal: 900", "goal: 901");
    assert_int_equal(verdict_of(altered, strlen(altered)), REPLAY_FALSE);
    assert_contains(error.text, "was altered");
    free(altered);
    free(with_goal);
    free(with_twist);
}

static bool only_finished(const Rules *rules, bool finished, Error *why) {
    return finished || fail(why, "unfinished, %d wide", rules->width);
}

TEST(a_filter_refuses_before_the_replay_is_run) {
    char *sound = text_of((Rules){0}, 1, 50), *untrue = replace_all(sound, "score: ", "score: 9");
    char *finished = replace_all(sound, "stopped", "dead");
    Replay replay;
    assert_int_equal(replay_read_if(&replay, untrue, strlen(untrue), only_finished, &error),
                     REPLAY_UNWANTED);
    assert_string_equal(error.text, "unfinished, 20 wide");
    assert_int_equal(replay_read_if(&replay, finished, strlen(finished), only_finished, &error),
                     REPLAY_FALSE);
    free(finished);
    free(untrue);
    free(sound);
}

TEST(a_turn_that_changes_nothing_is_refused) {
    Replay replay;
    record_wander(&replay, (Rules){0}, 1, 0);
    Game *game = game_create(&replay.rules, 1);
    play(game, "..........");
    replay.outcome = game_outcome(game);
    assert_int_equal(verdict_on(&replay), REPLAY_SOUND);

    // Straight on, reversed, and after the end.
    Turn idle[] = {{3, 0, DIR_RIGHT}, {3, 0, DIR_LEFT}, {10, 0, DIR_UP}};
    for (int i = 0; i < COUNT_OF(idle); i++) {
        replay.turns = &idle[i];
        replay.turn_count = 1;
        assert_int_equal(verdict_on(&replay), REPLAY_FALSE);
        assert_contains(error.text, "turn 1 cannot be made");
    }
    game_destroy(game);
}

TEST(a_daily_game_has_that_days_rules_and_seed) {
    for (int change = 0; change < 6; change++) {
        Rules rules;
        uint32_t seed = rules_daily(&rules, 20270301, 0) + (change == 1);
        rules.tick_ms += change == 2;
        rules.daily += change == 3;
        rules.snakes += change == 4;
        rules.twists |= change == 5 ? TWIST_BIT(TWIST_ZEN) : 0;
        Replay replay;
        record_wander(&replay, rules, seed, 50);
        assert_int_equal(verdict_on(&replay), change ? REPLAY_FALSE : REPLAY_SOUND);
        replay_release(&replay);
    }
}

TEST(the_limit_on_size_is_exact) {
    char *text = text_of((Rules){0}, 1, 50), *padded = allocate(MAX_REPLAY_BYTES + 1, 1);
    size_t length = strlen(text);
    memcpy(padded, text, length + 1);
    memset(padded + length, ' ', MAX_REPLAY_BYTES + 1 - length);
    assert_int_equal(verdict_of(padded, MAX_REPLAY_BYTES), REPLAY_SOUND);
    assert_int_equal(verdict_of(padded, MAX_REPLAY_BYTES + 1), REPLAY_TOO_LARGE);
    free(padded);
    free(text);
}

TEST(the_limit_on_effort_is_exact_and_far_above_real_games) {
    Rules rules = {.width = 256, .height = 256, .foods = MAX_FOODS};
    rules.twists = TWIST_BIT(TWIST_STATUES) | TWIST_BIT(TWIST_WINGS);
    Replay replay;
    record_wander(&replay, rules, 1, 0);
    replay.outcome.ticks = (uint32_t)(MAX_REPLAY_EFFORT / replay_effort(&rules, 1, 0)) + 1;
    assert_int_equal(verdict_on(&replay), REPLAY_TOO_LARGE);
    // One tick fewer is run, and dies at the wall long before.
    replay.outcome.ticks--;
    assert_int_equal(verdict_on(&replay), REPLAY_FALSE);
    // Without the wall it comes to a food, and that is more than is left.
    replay.rules.twists |= TWIST_BIT(TWIST_WRAP);
    replay.outcome.ticks = (uint32_t)(MAX_REPLAY_EFFORT / replay_effort(&replay.rules, 1, 0));
    assert_int_equal(verdict_on(&replay), REPLAY_TOO_LARGE);

    Rules full = {.width = 64, .height = 64, .foods = 1};
    assert_true(replay_effort(&full, MAX_REPLAY_TICKS, 64 * 64) <= MAX_REPLAY_EFFORT);
}

TEST(seeking_either_way_gives_the_same_game) {
    Replay original, replay;
    record_wander(&original, (Rules){.twists = TWIST_BIT(TWIST_ZEN), .foods = 9}, 1, 300);
    replay_copy(&replay, &original);
    replay_release(&original);
    uint64_t hashes[301];
    Playback playback;
    playback_open(&playback, &replay);
    do
        hashes[playback.game->tick] = game_hash(playback.game);
    while (playback_step(&playback));
    assert_int_equal(hashes[300], replay.outcome.hash);

    for (uint32_t i = 0, dice = 1; i < 50; i++) {
        int tick = roll(&dice, 400);
        playback_seek(&playback, (uint32_t)tick);
        assert_int_equal(game_hash(playback.game), hashes[MIN(tick, 300)]);
    }
    playback_close(&playback);
    playback_close(&playback);
    replay_release(&replay);
}

RUN_TESTS(CASE(only_a_replay_with_a_goal_is_of_format_2),
          CASE(any_game_reads_back_the_same_in_short_lines),
          CASE(five_hundred_turns_take_under_a_kilobyte), CASE(reads_alike_however_it_was_mailed),
          CASE(turns_may_spell_the_last_line), CASE(every_cut_is_refused),
          CASE(no_changed_character_gives_another_game), CASE(a_refusal_gives_its_reason),
          CASE(a_filter_refuses_before_the_replay_is_run),
          CASE(a_turn_that_changes_nothing_is_refused),
          CASE(a_daily_game_has_that_days_rules_and_seed), CASE(the_limit_on_size_is_exact),
          CASE(the_limit_on_effort_is_exact_and_far_above_real_games),
          CASE(seeking_either_way_gives_the_same_game))
