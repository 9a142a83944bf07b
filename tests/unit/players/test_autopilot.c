#include "engine/items.h"
#include "playing.h"

static uint32_t tick_limit(const Game *game) {
    return (uint32_t)(game->board.cell_count * game->board.cell_count);
}

// Moves the newest food to a free cell near the head, or else to the far corner.
static void spite(Game *game, uint32_t *seed) {
    const Board *board = &game->board;
    Cell cell = snake_cell(&game->snakes[0], 0);
    for (int steps = roll(seed, 3); steps >= 0 && cell != CELL_NONE; steps--)
        cell = board_next(board, cell, (Direction)roll(seed, DIR_NONE));
    if (cell == CELL_NONE || !tile_is_free(board->tiles[cell]))
        cell = board->cell_count - 1;
    if (tile_is_free(board->tiles[cell]))
        items_add(game, PIECE_FOOD, cell,
                  items_take(game, game->items[game->item_count - 1].cell).meal);
}

// Unless `spite_seed` is NULL, food lands where it is least welcome.
static void check_fills(Rules rules, uint32_t seed, uint32_t *spite_seed) {
    Game *game = new_game(rules, seed);
    Player *player = player_create(SEAT_AUTOPILOT, game, 0);
    while (game->status == STATUS_PLAYING) {
        bool may_doubt = game->snakes[0].growing > 0 && game->board.cell_count % 2 == 1;
        step_players(game, &player);
        assert_true(player_is_sure(player) || may_doubt);
        assert_true(game->tick <= tick_limit(game));
        if (spite_seed && game->eaten_this_tick && game->item_count == rules.foods &&
            game->items[game->item_count - 1].kind == PIECE_FOOD)
            spite(game, spite_seed);
    }
    assert_int_equal(game->status, STATUS_WON);
    // A bonus may have the last cell.
    bool is_at_goal = game_goal(game) > 0 && game->eaten == game_goal(game);
    int bonuses = twists_have(rules.twists, TWIST_BONUS) ? MIN(game->item_count, 1) : 0;
    assert_true(is_at_goal || game->snakes[0].length + bonuses == game->board.cell_count);
    player_destroy(player);
    game_destroy(game);
}

TEST(it_fills_every_small_board_in_every_mode) {
    uint32_t seed = 1;
    for (int width = MIN_SIDE; width <= 9; width++) {
        for (int height = MIN_SIDE; height <= 9; height++) {
            for (ModeId mode = 0; mode < MODE_ARENA; mode++) {
                check_fills((Rules){mode, width, height, .foods = 1}, seed, NULL);
                int foods = 2 + roll(&seed, roll(&seed, 2) ? 4 : MAX_FOODS - 1);
                check_fills((Rules){mode, width, height, .foods = foods}, seed, NULL);
            }
        }
    }
}

TEST(it_fills_each_modes_own_board_and_long_thin_ones) {
    check_fills((Rules){.mode = MODE_CLASSIC}, 1, NULL);
    for (ModeId mode = 0; mode < MODE_ARENA; mode++)
        check_fills((Rules){.mode = mode, .foods = 16}, 1, NULL);
    check_fills((Rules){.width = 64, .height = 5, .foods = 2}, 1, NULL);
    check_fills((Rules){.width = 4, .height = 63, .foods = 2}, 1, NULL);
}

TEST(food_cannot_land_anywhere_that_beats_it) {
    uint32_t seed = 2;
    for (int i = 0; i < 400; i++) {
        Rules rules = {.mode = solo_mode(i), .foods = 1 + (i % 7 == 0)};
        rules.width = MIN_SIDE + roll(&seed, 5);
        rules.height = MIN_SIDE + roll(&seed, 5);
        check_fills(rules, seed, &seed);
    }
}

static const TwistSet harmless =
    TWIST_BIT(TWIST_WRAP) | TWIST_BIT(TWIST_FASTER) | TWIST_BIT(TWIST_DARK) | TWIST_BIT(TWIST_ZEN) |
    TWIST_BIT(TWIST_BONUS) | TWIST_BIT(TWIST_FLIP) | TWIST_BIT(TWIST_GAPS) | TWIST_BIT(TWIST_SHIFT);

static bool starts_sure(Rules rules) {
    Game *game = new_game(rules, 1);
    Player *player = player_create(SEAT_AUTOPILOT, game, 0);
    player_choose(player, game);
    bool is_sure = player_is_sure(player);
    player_destroy(player);
    game_destroy(game);
    return is_sure;
}

TEST(only_harmless_twists_keep_the_guarantee) {
    for (int id = 0; id < TWIST_COUNT; id++) {
        Rules rules = {.width = 7, .height = 6, .twists = TWIST_BIT(id)};
        if (twists_any(rules.twists, TRAIT_VERSUS_ONLY))
            continue;
        assert_int_equal(starts_sure(rules), twists_have(harmless, id));
        for (uint32_t seed = 1; seed <= 10 && twists_have(harmless, id); seed++)
            check_fills(rules, seed, NULL);
    }
}

// A small board with any mode, number of foods, goal and harmless twists.
static Rules roll_rules(uint32_t *seed) {
    Rules rules = {.mode = solo_mode(roll(seed, solo_mode_count()))};
    rules.width = MIN_SIDE + roll(seed, 4);
    rules.height = MIN_SIDE + roll(seed, 4);
    rules.foods = roll(seed, 2) ? 1 : 1 + roll(seed, roll(seed, 2) ? 4 : MAX_FOODS);
    rules.goal = roll(seed, 3) ? 0 : 1 + roll(seed, 60);
    rules.twists = roll_twists(seed, 3) & harmless;
    return rules;
}

// The same board as a level, with a start anywhere.
static Rules as_level(Rules rules, uint32_t *seed) {
    rules.has_level = true;
    rules.level = (Level){.width = rules.width, .height = rules.height, .start_count = 1};
    rules.level.starts[0].at.x = roll(seed, rules.width);
    rules.level.starts[0].at.y = roll(seed, rules.height);
    rules.level.starts[0].heading = (Direction)roll(seed, DIR_NONE);
    rules.level.goal = roll(seed, 3) ? 0 : 1 + roll(seed, 20);
    return rules;
}

TEST(it_wins_with_any_goal_and_any_harmless_twists_together) {
    uint32_t seed = 4;
    for (int i = 0; i < 600; i++) {
        Rules rules = roll_rules(&seed);
        check_fills(rules, seed, i % 2 ? &seed : NULL);
    }
}

TEST(it_wins_a_level_with_no_walls_from_any_start) {
    uint32_t seed = 5;
    for (int i = 0; i < 600; i++) {
        Rules rules = as_level(roll_rules(&seed), &seed);
        // With both sides odd, so many foods can make a level impossible.
        if (rules.width * rules.height % 2 == 1)
            rules.foods = MIN(rules.foods, 4);
        check_fills(rules, seed, i % 2 ? &seed : NULL);
    }
}

TEST(it_promises_nothing_on_a_level_that_it_could_lose) {
    Rules rules = {.has_level = true, .foods = MAX_FOODS};
    rules.level =
        (Level){.width = 5, .height = 5, .start_count = 1, .starts = {{{1, 0}, DIR_DOWN}}};
    // Every move eats, so the tail stays, and no path from this cell covers all the others.
    assert_false(starts_sure(rules));
    rules.level.width = 6;
    assert_true(starts_sure(rules));
    level_set_wall(&rules.level, (Point){3, 3}, true);
    assert_false(starts_sure(rules));
}

static Direction careless_turn(const Game *game, uint32_t *seed) {
    Direction turn = (Direction)roll(seed, DIR_NONE), heading = game->snakes[0].heading;
    for (int i = 0; i < DIR_NONE; i++, turn = (turn + 1) % DIR_NONE)
        if (turn != opposite(heading) && !game_blocks(game, 0, turn))
            break;
    return turn;
}

// Someone steers, now by the hints and now at random, and then hands over.
// Returns whether the autopilot became sure.
static bool check_takeover(Game *game, uint32_t *seed) {
    Player *player = player_create(SEAT_AUTOPILOT, game, 0);
    for (int ticks = roll(seed, 120); ticks > 0 && game->status == STATUS_PLAYING; ticks--) {
        Direction turn = roll(seed, 2) ? player_choose(player, game) : careless_turn(game, seed);
        game_step(game, &turn);
    }
    bool was_sure = false;
    for (uint32_t end = game->tick + tick_limit(game);
         game->status == STATUS_PLAYING && game->tick < end;) {
        step_players(game, &player);
        assert_true(player_is_sure(player) || !was_sure);
        was_sure = player_is_sure(player);
    }
    assert_true(game->status == STATUS_WON || !was_sure);
    player_destroy(player);
    return was_sure;
}

TEST(once_sure_of_a_game_that_it_took_over_it_wins) {
    enum { GAMES = 500 };
    uint32_t seed = 3;
    int sure = 0;
    for (int i = 0; i < GAMES; i++) {
        Rules rules = {.mode = solo_mode(i), .foods = i % 5 ? 1 : 3};
        rules.width = MIN_SIDE + roll(&seed, 5);
        rules.height = MIN_SIDE + roll(&seed, 5);
        rules.twists = i % 2 ? 0 : roll_twists(&seed, 3) & harmless;
        if (i % 3 == 0)
            rules = as_level(rules, &seed);
        Game *game = new_game(rules, seed);
        sure += check_takeover(game, &seed);
        game_destroy(game);
    }
    assert_true(sure > GAMES / 2);
}

TEST(it_does_what_it_plans_and_asking_twice_changes_nothing) {
    Game *game = new_game((Rules){.width = 9, .height = 8}, 4);
    Player *player = player_create(SEAT_AUTOPILOT, game, 0);
    const Cell *cells;
    assert_int_equal(player_plan(player, &cells), 0);
    while (game->status == STATUS_PLAYING) {
        Direction turn = player_choose(player, game);
        assert_int_equal(player_choose(player, game), turn);
        int count = player_plan(player, &cells);
        assert_true(count > 0);
        Cell end = cells[count - 1];
        for (int i = 0; i < count; i++)
            step_players(game, &player);
        assert_int_equal(snake_cell(&game->snakes[0], 0), end);
    }
    player_destroy(player);
    game_destroy(game);
}

// Two games that differ in their seed from some tick on, until the next food lands.
static void check_blind_to_seed(Seat seat, TwistSet twists, uint32_t change_tick) {
    Game *games[2];
    Player *players[2];
    for (int i = 0; i < 2; i++) {
        games[i] = new_game((Rules){.width = 10, .height = 10, .twists = twists}, 5);
        players[i] = player_create(seat, games[i], 0);
        while (games[i]->tick < change_tick)
            step_players(games[i], &players[i]);
    }
    games[1]->seed = ~games[0]->seed;
    for (uint32_t served = games[0]->meals_served; games[0]->meals_served == served;) {
        assert_int_equal(player_choose(players[0], games[0]), player_choose(players[1], games[1]));
        for (int i = 0; i < 2; i++)
            step_players(games[i], &players[i]);
    }
    for (int i = 0; i < 2; i++) {
        player_destroy(players[i]);
        game_destroy(games[i]);
    }
}

TEST(no_player_knows_the_seed) {
    for (Seat seat = SEAT_EASY; seat <= SEAT_AUTOPILOT; seat++) {
        for (uint32_t tick = 0; tick < 60; tick += 3) {
            check_blind_to_seed(seat, 0, tick);
            check_blind_to_seed(seat, TWIST_BIT(TWIST_BLOCKS) | TWIST_BIT(TWIST_MINES), tick);
        }
    }
}

TEST(it_is_quick_about_it) {
    // The lanes alone take about 990 ticks, and a fixed cycle 2,500.
    enum { GAMES = 50 };
    uint32_t ticks = 0;
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        Game *game = new_game((Rules){MODE_TILES, 10, 10, .foods = 1}, seed);
        play_seats(game, (Seat[]){SEAT_AUTOPILOT}, tick_limit(game));
        ticks += game->tick;
        game_destroy(game);
    }
    assert_in_range(ticks / GAMES, 0, 965);
}

TEST(it_keeps_finding_food_on_the_largest_board) {
    Game *game = new_game((Rules){.width = MAX_SIDE, .height = MAX_SIDE - 1}, 1);
    play_seats(game, (Seat[]){SEAT_AUTOPILOT}, 10000);
    assert_int_equal(game->status, STATUS_PLAYING);
    assert_true(game->eaten >= 40);
    game_destroy(game);
}

RUN_TESTS(CASE(it_fills_every_small_board_in_every_mode),
          CASE(it_fills_each_modes_own_board_and_long_thin_ones),
          CASE(food_cannot_land_anywhere_that_beats_it),
          CASE(only_harmless_twists_keep_the_guarantee),
          CASE(it_wins_with_any_goal_and_any_harmless_twists_together),
          CASE(it_wins_a_level_with_no_walls_from_any_start),
          CASE(it_promises_nothing_on_a_level_that_it_could_lose),
          CASE(once_sure_of_a_game_that_it_took_over_it_wins),
          CASE(it_does_what_it_plans_and_asking_twice_changes_nothing),
          CASE(no_player_knows_the_seed), CASE(it_is_quick_about_it),
          CASE(it_keeps_finding_food_on_the_largest_board))
