// Every player under every twist.
#include "engine/items.h"
#include "playing.h"

static bool is_versus_only(int id) {
    return twists_any(TWIST_BIT(id), TRAIT_VERSUS_ONLY);
}

static void check_reaches_goal(Seat seat, int id, int goal, uint32_t seed) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(id), .goal = goal}, seed);
    play_seats(game, &seat, 150 * (uint32_t)goal);
    if (game->status != STATUS_WON)
        print_error("%s ate %d under %s\n", seat_name(seat), game->eaten, twist_name(id));
    assert_int_equal(game->status, STATUS_WON);
    game_destroy(game);
}

TEST(each_rival_eats_and_lives_under_each_twist) {
    for (int id = 0; id < TWIST_COUNT; id++)
        for (Seat seat = SEAT_EASY; seat <= SEAT_HARD && !is_versus_only(id); seat++)
            check_reaches_goal(seat, id, seat == SEAT_EASY ? 6 : 15, 1);
}

TEST(the_autopilot_reaches_a_long_goal_under_each_twist) {
    for (int id = 0; id < TWIST_COUNT; id++)
        if (!is_versus_only(id))
            check_reaches_goal(SEAT_AUTOPILOT, id, 40, 1);
}

TEST(rivals_race_to_the_goal_under_each_twist) {
    int rounds = 0, at_goal = 0;
    for (int id = 0; id < TWIST_COUNT; id++) {
        if (twists_any(TWIST_BIT(id), TRAIT_SOLO_ONLY))
            continue;
        Game *game =
            new_game((Rules){MODE_ARENA, .snakes = 2, .twists = TWIST_BIT(id), .goal = 6}, 1);
        play_seats(game, (Seat[]){SEAT_MEDIUM, SEAT_HARD}, UINT32_MAX);
        rounds++;
        at_goal += MAX(game->snakes[0].eaten, game->snakes[1].eaten) == 6;
        assert_true(game->eaten > 0);
        game_destroy(game);
    }
    // The others end in a crash, which one snake may have forced on the other.
    assert_true(at_goal * 10 >= rounds * 9);
}

TEST(no_rival_is_caught_by_a_closing_ring) {
    for (Seat seat = SEAT_EASY; seat <= SEAT_HARD; seat++) {
        // Keys slow their growth, so that the round lasts.
        Rules rules = {.snakes = 2, .twists = TWIST_BIT(TWIST_CLOSING) | TWIST_BIT(TWIST_KEYS)};
        Game *game = new_game(rules, 1);
        play_seats(game, (Seat[]){seat, seat}, 300);
        assert_int_equal(game->status, STATUS_PLAYING);
        assert_int_equal(game->board.tiles[game->board.width + 1].ground, PIECE_RING);
        game_destroy(game);
    }
}

TEST(it_pushes_crates_to_their_marks_without_breaking_them) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_CRATES), .goal = 10}, 1);
    Player *player = player_create(SEAT_HARD, game, 0);
    int broken = 0;
    while (game->status == STATUS_PLAYING && game->tick < 1000) {
        step_players(game, &player);
        for (int i = 0; i < game->incident_count; i++)
            broken += game->incidents[i].kind == INCIDENT_BROKE;
    }
    assert_int_equal(game->status, STATUS_WON);
    assert_in_range(broken, 0, 1);
    player_destroy(player);
    game_destroy(game);
}

// The ticks that hard takes to reach a food on the far side of another snake's long body.
static uint32_t ticks_past_a_body(TwistSet twists, void (*open)(Game *, Cell)) {
    Game *game = new_game((Rules){.snakes = 2, .twists = twists, .goal = 1}, 1);
    Board *board = &game->board;
    items_take(game, game->items[0].cell);
    for (int i = 0; i < 2; i++)
        snake_lift(&game->snakes[i], board);
    snake_lay(&game->snakes[0], board, (Start){{8, 6}, DIR_DOWN}, 3);
    snake_lay(&game->snakes[1], board, (Start){{15, 8}, DIR_RIGHT}, 16);
    items_add(game, PIECE_FOOD, board_cell(board, (Point){8, 10}), 0);
    if (open)
        open(game, board_cell(board, (Point){8, 8}));
    Player *player = player_create(SEAT_HARD, game, 0);
    while (game->status == STATUS_PLAYING && game->tick < 5)
        game_step(game,
                  (Direction[]){player_choose(player, game), game->tick < 4 ? DIR_NONE : DIR_UP});
    uint32_t ticks = game->snakes[0].eaten ? game->tick : UINT32_MAX;
    player_destroy(player);
    game_destroy(game);
    return ticks;
}

static void make_hole(Game *game, Cell cell) {
    for (int i = 0; i < game->snakes[1].length; i++)
        if (snake_cell(&game->snakes[1], i) == cell)
            snake_set_form(&game->snakes[1], &game->board, i, FORM_HOLE);
}

static void make_bridge(Game *game, Cell cell) {
    board_set_ground(&game->board, cell, PIECE_BRIDGE);
}

TEST(it_goes_through_holes_and_over_bridges) {
    assert_int_equal(ticks_past_a_body(0, NULL), UINT32_MAX);
    assert_int_equal(ticks_past_a_body(TWIST_BIT(TWIST_GAPS), make_hole), 4);
    assert_int_equal(ticks_past_a_body(TWIST_BIT(TWIST_BRIDGES), make_bridge), 4);
}

TEST(it_lets_its_twin_eat_food_that_is_nearer_to_the_twin) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_MIRROR), .goal = 1}, 1);
    Cell ahead_of_twin = snake_cell(&game->snakes[1], 0) - 5;
    items_add(game, PIECE_FOOD, ahead_of_twin, items_take(game, game->items[0].cell).meal);
    play_seats(game, (Seat[]){SEAT_HARD}, 5);
    assert_int_equal(game->status, STATUS_WON);
    game_destroy(game);
}

// The players' chart has this figure of its own, since no piece shows it.
TEST(statues_are_gone_120_ticks_after_a_meal) {
    Game *game = new_game((Rules){.twists = TWIST_BIT(TWIST_STATUES)}, 1);
    Cell head = snake_cell(&game->snakes[0], 0);
    items_add(game, PIECE_FOOD, head + 1, items_take(game, game->items[0].cell).meal);
    play(game, "RRRR");
    items_add(game, PIECE_FOOD, 0, items_take(game, game->items[0].cell).meal);
    while (game->board.tiles[head].ground != PIECE_NONE && game->status == STATUS_PLAYING)
        game_step(game, (Direction[]){(game->snakes[0].heading + 3) % DIR_NONE});
    assert_int_equal(game->tick - game->last_meal_tick, 120);
    game_destroy(game);
}

RUN_TESTS(CASE(each_rival_eats_and_lives_under_each_twist),
          CASE(the_autopilot_reaches_a_long_goal_under_each_twist),
          CASE(rivals_race_to_the_goal_under_each_twist),
          CASE(no_rival_is_caught_by_a_closing_ring),
          CASE(it_pushes_crates_to_their_marks_without_breaking_them),
          CASE(it_goes_through_holes_and_over_bridges),
          CASE(it_lets_its_twin_eat_food_that_is_nearer_to_the_twin),
          CASE(statues_are_gone_120_ticks_after_a_meal))
