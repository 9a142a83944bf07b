#include "steering.h"

static Rules walled_rules(void) {
    Rules rules = {.has_level = true, .foods = MAX_FOODS};
    rules.level =
        (Level){.width = 9, .height = 6, .start_count = 1, .starts = {{{0, 0}, DIR_RIGHT}}};
    for (int y = 0; y < 6; y++)
        level_set_wall(&rules.level, (Point){4, y}, true);
    return rules;
}

static Point next_of(const Game *game, int x, int y, Direction direction) {
    const Board *board = &game->board;
    return board_point(board, board_next(board, board_cell(board, (Point){x, y}), direction));
}

TEST(food_lands_only_on_floor_that_can_be_reached) {
    Rules rules = walled_rules();
    Game *game = new_game(rules, 1);
    assert_int_equal(game->item_count, 4 * 6 - 1);
    for (int i = 0; i < game->item_count; i++)
        assert_true(board_point(&game->board, game->items[i].cell).x < 4);
    game_destroy(game);

    rules.level.wrap = true;
    game = new_game(rules, 1);
    assert_int_equal(game->item_count, 8 * 6 - 1);
    game_destroy(game);
}

TEST(a_wide_warp_keeps_lane_and_heading) {
    Rules rules = walled_rules();
    rules.level.warp_count = 2;
    rules.level.warps[0] = (Warp){WARP_TWO_WAY, {1, 1}, {6, 2}, 2, 'A'};
    rules.level.warps[1] = (Warp){WARP_TWO_WAY, {6, 2}, {1, 1}, 2, 'A'};
    Game *game = new_game(rules, 1);
    assert_true(point_equal(next_of(game, 0, 2, DIR_RIGHT), (Point){8, 3}));
    assert_true(point_equal(next_of(game, 8, 3, DIR_LEFT), (Point){0, 2}));
    assert_true(point_equal(next_of(game, 1, 3, DIR_UP), (Point){6, 1}));
    assert_int_equal(game->item_count, 8 * 6 - 8 - 1);
    game_destroy(game);
}

TEST(a_level_snake_grows_to_length_and_wins_at_the_goal) {
    Rules rules = walled_rules();
    rules.foods = rules.level.goal = 1;
    Game *game = new_game(rules, 1);
    move_item(game, PIECE_FOOD, 0, (Point){0, 4});
    for (int tick = 0; tick < 4; tick++) {
        assert_int_equal(game->snakes[0].length, MIN(1 + tick, 3));
        play(game, "D");
    }
    assert_int_equal(game->status, STATUS_WON);
    game_destroy(game);
}

TEST(a_daily_game_is_ranked_and_differs_from_day_to_day) {
    uint32_t last_seed = 0;
    for (Date date = 20270101; date <= 20270131; date++) {
        Rules rules;
        uint32_t seed = rules_daily(&rules, date, 0);
        assert_int_not_equal(seed, last_seed);
        assert_true(rules.twists != 0 && !twists_have(rules.twists, TWIST_ZEN));
        assert_true(is_playable(&rules));
        last_seed = seed;
    }
}

RUN_TESTS(CASE(food_lands_only_on_floor_that_can_be_reached),
          CASE(a_wide_warp_keeps_lane_and_heading),
          CASE(a_level_snake_grows_to_length_and_wins_at_the_goal),
          CASE(a_daily_game_is_ranked_and_differs_from_day_to_day))
