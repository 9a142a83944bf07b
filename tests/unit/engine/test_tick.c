#include "steering.h"

#include "engine/hash.h"
#include "engine/items.h"

#include <string.h>

static void move_food(Game *game, int x, int y) {
    move_item(game, PIECE_FOOD, 0, (Point){x, y});
}

TEST(modes_start_as_documented) {
    static const int expected[MODE_ARENA][8] = {
        {20, 16, 10, 8, 8, 8, 125, 3}, {24, 24, 5, 5, 5, 5, 100, 1}, {30, 30, 4, 0, 0, 0, 130, 5},
        {30, 30, 5, 5, 3, 5, 100, 3},  {20, 20, 9, 9, 9, 9, 150, 1}, {25, 25, 0, 1, 0, 0, 200, 2},
    };
    for (ModeId mode = 0; mode < MODE_ARENA; mode++) {
        Game *game = new_game((Rules){.mode = mode}, 1);
        const Snake *snake = &game->snakes[0];
        Point head = head_of(game, 0);
        Point tail = board_point(&game->board, snake_cell(snake, snake->length - 1));
        int got[] = {game->board.width, game->board.height, head.x, head.y, tail.x, tail.y,
                     game->tick_ms,     snake->length};
        assert_memory_equal(got, expected[mode], sizeof got);
        game_destroy(game);
    }
}

TEST(a_long_snake_is_cut_to_fit) {
    Game *game = new_game((Rules){.mode = MODE_RUSH, .width = 5, .height = 4}, 1);
    assert_int_equal(game->snakes[0].length, 3);
    assert_true(point_equal(head_of(game, 0), (Point){2, 2}));
    game_destroy(game);
}

TEST(each_wall_kills_on_the_first_cell_outside) {
    static const char *const runs[] = {"UUUUU", "RRRRRRRRRRRRRRRRRR", "DDDDDDDDDDDDDDDDDD",
                                       "LLLLL"};
    static const Point last[] = {{5, 0}, {23, 5}, {5, 23}, {0, 5}};
    for (int i = 0; i < 4; i++) {
        Game *game = new_game((Rules){.mode = MODE_TILES}, 1);
        play(game, runs[i]);
        assert_int_equal(game->status, STATUS_PLAYING);
        play(game, ".");
        assert_int_equal(game->status, STATUS_DEAD);
        assert_int_equal(game->snakes[0].cause, CAUSE_WALL);
        assert_int_equal(game->tick, strlen(runs[i]) + 1);
        assert_true(point_equal(head_of(game, 0), last[i]));
        game_destroy(game);
    }
}

TEST(reversing_is_ignored_after_the_first_tick) {
    Game *game = new_game((Rules){.mode = MODE_TILES}, 1);
    play(game, "LR");
    assert_true(point_equal(head_of(game, 0), (Point){3, 5}));
    game_destroy(game);
}

TEST(following_the_tail_is_safe) {
    Game *game = new_game((Rules){0}, 1);
    move_food(game, 11, 8);
    play(game, "R");
    move_food(game, 0, 0);
    play(game, "DLURDLURDLUR");
    assert_int_equal(game->snakes[0].length, 4);
    assert_int_equal(game->status, STATUS_PLAYING);
    game_destroy(game);
}

TEST(five_cells_can_bite_themselves) {
    Game *game = new_game((Rules){.mode = MODE_RUSH}, 1);
    move_food(game, 20, 20);
    play(game, "DLU");
    assert_int_equal(game->snakes[0].cause, CAUSE_SELF);
    assert_int_equal(game->snakes[0].length, 5);
    assert_true(point_equal(head_of(game, 0), (Point){3, 1}));
    game_destroy(game);
}

TEST(the_last_free_cell_is_filled) {
    for (uint32_t seed = 0; seed < 50; seed++) {
        Game *game = new_game((Rules){.mode = MODE_CONSOLE, .width = 4, .height = 4}, seed);
        // A cycle through all sixteen cells, from (2,2).
        for (int i = 0; game->status == STATUS_PLAYING; i++)
            play(game, (char[]){"RDLLLUUURRRDLLDR"[i % 16], 0});
        assert_int_equal(game->status, STATUS_WON);
        assert_int_equal(game->snakes[0].length, 16);
        assert_int_equal(game->snakes[0].score, 150);
        game_destroy(game);
    }
}

TEST(food_is_spread_evenly_when_few_cells_are_free) {
    Game *game = new_game((Rules){.width = 30, .height = 30}, 1);
    items_take(game, game->items[0].cell);
    for (Cell cell = 0; cell < 900; cell++)
        if (cell % 100 != 7)
            board_set_ground(&game->board, cell, PIECE_WALL);
    int counts[9] = {0};
    for (uint64_t key = 0; key < 9000; key++) {
        Cell cell = board_draw_free(&game->board, key << 20);
        assert_int_equal(cell % 100, 7);
        counts[cell / 100]++;
    }
    for (int i = 0; i < 9; i++)
        assert_in_range(counts[i], 880, 1120);
    game_destroy(game);
}

TEST(food_does_not_depend_on_the_route) {
    Game *a = new_game((Rules){0}, 9), *b = new_game((Rules){0}, 9);
    move_food(a, 11, 8);
    move_food(b, 10, 5);
    play(a, "R");
    play(b, "UUU");
    assert_int_equal(a->meals_served, 2);
    assert_int_equal(a->items[0].cell, b->items[0].cell);
    game_destroy(a);
    game_destroy(b);
}

TEST(an_option_that_changes_nothing_gives_the_same_game) {
    Game *a = new_game((Rules){.mode = MODE_RUSH}, 3);
    Game *b = new_game(
        (Rules){.mode = MODE_RUSH, .width = 30, .height = 30, .twists = TWIST_BIT(TWIST_FASTER)},
        3);
    assert_int_equal(game_hash(a), game_hash(b));
    game_destroy(a);
    game_destroy(b);
}

TEST(heads_that_meet_both_die_and_neither_eats) {
    Game *game = new_game((Rules){.mode = MODE_TILES, .width = 5, .height = 5, .snakes = 2}, 1);
    move_food(game, 2, 2);
    game_step(game, (Direction[]){DIR_NONE, DIR_NONE});
    game_step(game, (Direction[]){DIR_DOWN, DIR_UP});
    assert_int_equal(game->status, STATUS_OVER);
    assert_int_equal(game->winner, NO_WINNER);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(game->snakes[i].cause, CAUSE_HEAD_ON);
        assert_int_equal(game->snakes[i].score, 0);
    }
    assert_non_null(game_item_at(game, 12));
    game_destroy(game);
}

TEST(a_round_ends_at_the_tick_limit) {
    Game *game = new_game((Rules){.snakes = 2, .twists = TWIST_BIT(TWIST_WRAP)}, 1);
    move_food(game, 9, 3);
    while (game->status == STATUS_PLAYING) {
        game_step(game, (Direction[]){DIR_NONE, DIR_NONE});
        if (game->eaten_this_tick)
            move_food(game, 0, 0);
    }
    assert_int_equal(game->tick, 10000);
    assert_int_equal(game->winner, 0);
    game_destroy(game);
}

static const char *problem_with(Rules rules) {
    static Error error;
    rules_settle(&rules);
    assert_false(rules_check(&rules, &error));
    return error.text;
}

TEST(unplayable_rules_are_refused) {
    assert_contains(problem_with((Rules){.width = 6, .height = 6, .snakes = 4}), "too small");
    assert_contains(problem_with((Rules){.snakes = 2, .twists = TWIST_BIT(TWIST_ZEN)}), "zen");
    assert_contains(problem_with((Rules){.width = 257}), "256");
    Rules rules = {.has_level = true, .level = {.width = 9, .height = 9, .start_count = 1}};
    rules.snakes = 2;
    assert_contains(problem_with(rules), "too few starts");
}

RUN_TESTS(CASE(modes_start_as_documented), CASE(a_long_snake_is_cut_to_fit),
          CASE(each_wall_kills_on_the_first_cell_outside),
          CASE(reversing_is_ignored_after_the_first_tick), CASE(following_the_tail_is_safe),
          CASE(five_cells_can_bite_themselves), CASE(the_last_free_cell_is_filled),
          CASE(food_is_spread_evenly_when_few_cells_are_free),
          CASE(food_does_not_depend_on_the_route),
          CASE(an_option_that_changes_nothing_gives_the_same_game),
          CASE(heads_that_meet_both_die_and_neither_eats), CASE(a_round_ends_at_the_tick_limit),
          CASE(unplayable_rules_are_refused))
