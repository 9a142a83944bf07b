// Versus, goals, and meeting a twist.
#include "rig.h"

#include <string.h>

static Rig *open_versus(bool has_touch) {
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, NULL);
    options.has_touch = has_touch;
    rig_start(rig, options);
    choose(rig, "Versus");
    return rig;
}

static void seat_a_second_person(Rig *rig) {
    choose(rig, "Snake 2");
    choose(rig, "Snake 2");
}

TEST(versus_is_the_arena_and_its_twists_are_introduced_once) {
    Rig *rig = open_versus(false);
    choose(rig, "Start");
    assert_int_equal(game(rig)->rules.mode, MODE_ARENA);
    assert_string_equal(view(rig)->aim, "First to 15 foods");
    pass(rig, 60 * 1000);
    assert_int_equal(view(rig)->board.intro_count, 3);
    press(rig, PRESS_UP);
    assert_int_equal(view(rig)->board.countdown, 3);
    assert_int_equal(view(rig)->board.gaze[0], DIR_RIGHT);
    rig_restart(rig);
    choose(rig, "Play");
    assert_int_equal(view(rig)->board.intro_count, 0);
    assert_int_equal(view(rig)->board.countdown, 3);
    rig_destroy(rig);
}

TEST(many_new_twists_come_three_at_a_time) {
    Rig *rig = rig_play((Rules){.mode = MODE_RUSH,
                                .twists = TWIST_BIT(TWIST_KEYS) | TWIST_BIT(TWIST_MINES) |
                                          TWIST_BIT(TWIST_DARK) | TWIST_BIT(TWIST_BONUS)});
    assert_int_equal(view(rig)->board.intro_count, 3);
    assert_contains(view(rig)->status, "for more");
    press(rig, PRESS_UP);
    assert_int_equal(view(rig)->board.intro_count, 1);
    assert_int_equal(game(rig)->tick, 0);
    press(rig, PRESS_UP);
    pass(rig, 1200);
    assert_int_equal(game(rig)->snakes[0].heading, DIR_UP);
    rig_destroy(rig);
}

TEST(the_wasd_player_starts_on_the_left_and_everyone_has_one_name) {
    Rig *rig = open_versus(false);
    seat_a_second_person(rig);
    choose(rig, "Rename Player 2");
    type(rig, "Bo");
    press(rig, PRESS_ENTER);
    assert_string_equal(item_named(rig, "Snake 1")->value, "Player 1 (WASD)");
    assert_string_equal(item_named(rig, "Snake 2")->value, "Bo (arrows)");
    choose(rig, "Start");
    press(rig, PRESS_ENTER);
    assert_string_equal(view(rig)->board.keys[0], "WASD");
    assert_string_equal(view(rig)->board.names[1], "Bo");
    assert_true(snake_cell(&game(rig)->snakes[0], 0) % 24 < 12);
    for (int round = 1; round <= 3; round++) {
        play_out(rig, 'w');
        assert_string_equal(view(rig)->title,
                            round < 3 ? "Bo wins the round" : "Bo wins the match");
        assert_string_equal(view(rig)->subtitle, "Player 1 hit the wall.");
        assert_int_equal(view(rig)->ending.ends_match, round == 3);
        choose(rig, round < 3 ? "Next round" : "Menu");
    }
    press(rig, PRESS_ESCAPE);
    choose(rig, "More");
    choose(rig, "Scores");
    choose(rig, "Recent games");
    assert_string_equal(item_named(rig, "arena")->cells[1], "Bo won");
    rig_destroy(rig);
}

TEST(a_phone_does_not_offer_wasd) {
    Rig *rig = open_versus(true);
    assert_string_equal(item_named(rig, "Snake 1")->value, "Player 1 (swipe)");
    assert_string_equal(item_named(rig, "Snake 2")->value, "Sly (medium)");
    seat_a_second_person(rig);
    assert_string_equal(item_named(rig, "Snake 1")->value, "Player 1 (controller)");
    rig_destroy(rig);
}

TEST(a_custom_game_offers_only_the_twists_that_it_can_have) {
    Rig *rig = open_versus(false);
    choose(rig, "Custom rules");
    choose(rig, "Change the rules");
    choose(rig, "Twists");
    assert_null(item_named(rig, "Mirror"));
    choose(rig, "Duel");
    rig_restart(rig);
    choose(rig, "Twists");
    assert_null(item_named(rig, "Duel"));
    choose(rig, "Board and speed");
    choose(rig, "Goal");
    choose(rig, "Start");
    assert_int_equal(game(rig)->rules.twists, 0);
    assert_int_equal(game(rig)->rules.goal, 5);
    rig_destroy(rig);
}

TEST(with_a_goal_the_quickest_game_is_the_best) {
    Rules rules = {.width = 16, .height = 4, .foods = 64, .goal = 3};
    Rig *rig = rig_play(rules);
    play_out(rig, PRESS_UP);
    assert_contains(view(rig)->subtitle, "New best: 2.");
    press(rig, 'r');
    play_out(rig, PRESS_RIGHT);
    assert_string_equal(view(rig)->subtitle, "New best: 0:00.37.");
    press(rig, 'r');
    assert_string_equal(stat_value(rig, STAT_BEST), "0:00.37");
    play_out(rig, PRESS_RIGHT);
    assert_string_equal(view(rig)->subtitle, "Time: 0:00.37. That equals your best.");
    rig_destroy(rig);
}

TEST(a_death_names_its_true_cause_then_and_later) {
    Rig *rig =
        rig_play((Rules){.foods = 64, .twists = TWIST_BIT(TWIST_KEYS) | TWIST_BIT(TWIST_WRAP)});
    play_out(rig, PRESS_UP);
    assert_contains(view(rig)->subtitle, "You hit a locked chest.");
    static const char *const path[] = {"Menu", "More", "Scores", "Recent games", "classic"};
    for (int i = 0; i < COUNT_OF(path); i++)
        choose(rig, path[i]);
    assert_non_null(item_named(rig, "You hit a locked chest."));
    rig_destroy(rig);
}

RUN_TESTS(CASE(versus_is_the_arena_and_its_twists_are_introduced_once),
          CASE(many_new_twists_come_three_at_a_time),
          CASE(the_wasd_player_starts_on_the_left_and_everyone_has_one_name),
          CASE(a_phone_does_not_offer_wasd),
          CASE(a_custom_game_offers_only_the_twists_that_it_can_have),
          CASE(with_a_goal_the_quickest_game_is_the_best),
          CASE(a_death_names_its_true_cause_then_and_later))
