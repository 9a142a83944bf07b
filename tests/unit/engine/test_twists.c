#include "steering.h"

static Game *twisted(TwistId twist) {
    return new_game((Rules){.width = 40, .height = 16, .twists = TWIST_BIT(twist)}, 1);
}

// Puts food before the head, and eats it, some times over.
static void feed(Game *game, int times) {
    for (int i = 0; i < times; i++) {
        move_item(game, PIECE_FOOD, 0, point_step(head_of(game, 0), game->snakes[0].heading));
        play(game, ".");
    }
}

static int count_ground(const Game *game, PieceId ground) {
    int count = 0;
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        count += game->board.tiles[cell].ground == ground;
    return count;
}

TEST(faster_stops_at_50_ms) {
    static const int cases[][2] = {{125, 119}, {53, 50}, {20, 20}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = new_game((Rules){.mode = MODE_RUSH, .tick_ms = cases[i][0]}, 1);
        feed(game, 3);
        assert_int_equal(game->tick_ms, cases[i][1]);
        game_destroy(game);
    }
}

TEST(every_second_food_adds_a_block) {
    Game *game = twisted(TWIST_BLOCKS);
    for (int foods = 1; foods <= 6; foods++) {
        feed(game, 1);
        assert_int_equal(count_ground(game, PIECE_BLOCK), foods / 2);
    }
    game_destroy(game);
}

TEST(a_portal_moves_the_head_to_its_partner) {
    Game *game = twisted(TWIST_PORTALS);
    move_item(game, PIECE_FOOD, 1, (Point){2, 2});
    feed(game, 1);
    assert_true(point_equal(head_of(game, 0), (Point){2, 2}));
    assert_int_equal(game->snakes[0].score, 1);
    assert_int_equal(game->item_count, 2);
    play(game, ".");
    assert_true(point_equal(head_of(game, 0), (Point){3, 2}));
    game_destroy(game);
}

TEST(flip_swaps_the_ends) {
    Game *game = twisted(TWIST_FLIP);
    feed(game, 1);
    play(game, ".");
    assert_true(point_equal(head_of(game, 0), (Point){17, 8}));
    assert_int_equal(game->snakes[0].heading, DIR_LEFT);
    game_destroy(game);
}

TEST(winged_food_moves_every_other_tick_and_bounces) {
    Game *game = twisted(TWIST_WINGS);
    Item *food = move_item(game, PIECE_FOOD, 0, (Point){5, 1});
    food->drift = (Point){1, -1};
    static const Point path[] = {{5, 1}, {6, 0}, {6, 0}, {7, 1}};
    for (int i = 0; i < COUNT_OF(path); i++) {
        play(game, ".");
        assert_int_equal(food->cell, board_cell(&game->board, path[i]));
    }
    game_destroy(game);
}

TEST(poison_takes_three_down_to_nothing) {
    Game *game = twisted(TWIST_POISON);
    feed(game, 4);
    static const int after[][2] = {{4, 1}, {2, 0}, {1, 0}};
    for (int i = 0; i < COUNT_OF(after); i++) {
        move_item(game, PIECE_POISON, 0, point_step(head_of(game, 0), DIR_RIGHT));
        play(game, ".");
        assert_int_equal(game->snakes[0].length, after[i][0]);
        assert_int_equal(game->snakes[0].score, after[i][1]);
        feed(game, 1);
    }
    game_destroy(game);
}

TEST(a_statue_kills_and_crumbles_three_foods_later) {
    Game *game = twisted(TWIST_STATUES);
    feed(game, 1);
    const Tile *tail = &game->board.tiles[snake_cell(&game->snakes[0], 3)];
    const PieceId stages[] = {PIECE_STATUE, PIECE_WORN, PIECE_CRACKED};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        play(game, "..");
        assert_int_equal(tail->ground, stages[i]);
        feed(game, 1);
    }
    assert_true(tile_is_free(*tail));
    play(game, "ULLLLLLLD");
    assert_int_equal(game->snakes[0].cause, CAUSE_WALL);
    game_destroy(game);
}

TEST(the_dark_shows_only_what_is_near) {
    Game *game = twisted(TWIST_DARK);
    move_item(game, PIECE_FOOD, 0, (Point){0, 0});
    assert_true(game_shows(game, board_cell(&game->board, (Point){24, 8})));
    assert_false(game_shows(game, board_cell(&game->board, (Point){25, 8})));
    assert_true(game_shows(game, board_cell(&game->board, (Point){1, 1})));
    assert_false(game_shows(game, board_cell(&game->board, (Point){2, 0})));
    game_destroy(game);
}

TEST(a_bonus_is_worth_more_the_sooner_it_is_eaten) {
    static const char *const routes[] = {"", "ULLLLLLLLLLLLLLLLLLL"};
    static const int worth[] = {10, 7};
    for (int i = 0; i < 2; i++) {
        Game *game = twisted(TWIST_BONUS);
        feed(game, 5);
        move_item(game, PIECE_BONUS, 0, (Point){39, 0});
        move_item(game, PIECE_FOOD, 0, (Point){39, 1});
        play(game, routes[i]);
        move_item(game, PIECE_BONUS, 0, point_step(head_of(game, 0), game->snakes[0].heading));
        play(game, ".");
        assert_int_equal(game->snakes[0].score, 5 + worth[i]);
        assert_int_equal(game->snakes[0].length, 8);
        game_destroy(game);
    }
}

TEST(zen_waits_and_backs_out_of_a_dead_end) {
    Rules rules = {.has_level = true, .twists = TWIST_BIT(TWIST_ZEN)};
    rules.level =
        (Level){.width = 6, .height = 4, .start_count = 1, .starts = {{{0, 0}, DIR_RIGHT}}};
    for (int x = 1; x < 6; x++)
        level_set_wall(&rules.level, (Point){x, 1}, true);
    Game *game = new_game(rules, 1);
    move_item(game, PIECE_FOOD, 0, (Point){5, 3});
    play(game, ".......");
    assert_true(point_equal(head_of(game, 0), (Point){5, 0}));
    assert_int_equal(game->snakes[0].length, 1);
    play(game, "..");
    assert_true(point_equal(head_of(game, 0), (Point){4, 0}));
    game_destroy(game);
}

RUN_TESTS(CASE(faster_stops_at_50_ms), CASE(every_second_food_adds_a_block),
          CASE(a_portal_moves_the_head_to_its_partner), CASE(flip_swaps_the_ends),
          CASE(winged_food_moves_every_other_tick_and_bounces),
          CASE(poison_takes_three_down_to_nothing),
          CASE(a_statue_kills_and_crumbles_three_foods_later),
          CASE(the_dark_shows_only_what_is_near),
          CASE(a_bonus_is_worth_more_the_sooner_it_is_eaten),
          CASE(zen_waits_and_backs_out_of_a_dead_end))
