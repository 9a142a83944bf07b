// The rivals, and the autopilot where it has no guarantee.
#include "engine/hash.h"
#include "engine/items.h"
#include "formats/campaign.h"
#include "playing.h"

// Counts each seat's wins, on a small board so that rounds are short.
static int play_rounds(int rounds, int snakes, const Seat seats[], int wins[]) {
    int decided = 0;
    for (int seed = 1; seed <= rounds; seed++) {
        Game *game = new_game((Rules){.width = 14, .height = 10, .snakes = snakes}, (uint32_t)seed);
        play_seats(game, seats, UINT32_MAX);
        assert_true(game->tick < 10000);
        if (game->winner != NO_WINNER) {
            wins[game->winner]++;
            decided++;
        }
        game_destroy(game);
    }
    return decided;
}

TEST(each_strength_beats_the_one_below) {
    enum { ROUNDS = 60 };
    for (Seat weaker = SEAT_EASY; weaker < SEAT_HARD; weaker++) {
        int wins[2] = {0};
        int decided = play_rounds(ROUNDS, 2, (Seat[]){weaker, weaker + 1}, wins);
        assert_true(decided > ROUNDS * 3 / 4);
        assert_true(wins[1] * 100 >= decided * 70);
    }
}

TEST(no_seat_has_an_edge) {
    for (int snakes = 2; snakes <= MAX_SNAKES; snakes++) {
        int wins[MAX_SNAKES] = {0};
        Seat seats[] = {SEAT_EASY, SEAT_EASY, SEAT_EASY, SEAT_EASY};
        int decided = play_rounds(150, snakes, seats, wins);
        // Within three standard deviations of an equal share.
        for (int i = 0; i < snakes; i++) {
            int excess = wins[i] * snakes - decided;
            assert_true(excess * excess <= 9 * decided * (snakes - 1));
        }
    }
}

TEST(rivals_do_not_circle_a_food_that_both_could_take) {
    for (uint32_t seed = 1; seed <= 20; seed++) {
        Game *game = new_game((Rules){.width = 21, .height = 15, .snakes = 2}, seed);
        Cell middle = game->board.cell_count / 2;
        items_add(game, PIECE_FOOD, middle, items_take(game, game->items[0].cell).meal);
        assert_in_range(play_seats(game, (Seat[]){SEAT_HARD, SEAT_HARD}, 300), 0, 200);
        game_destroy(game);
    }
}

TEST(the_autopilot_reaches_the_goal_of_every_level) {
    Rules rules = {.has_level = true};
    for (int level = 0; level < FIRST_RELEASE_LEVELS; level++) {
        campaign_level(&rules.level, level);
        // A goal of its own makes the game version 2, which has players of its own.
        for (int more = 0; more <= 1; more++) {
            rules.goal = rules.level.goal + more;
            Game *game = new_game(rules, 1);
            play_seats(game, (Seat[]){SEAT_AUTOPILOT}, 5000);
            assert_int_equal(game->status, STATUS_WON);
            game_destroy(game);
        }
    }
}

// The hashes are those that the first release prints for `snake sim --seed 7`.
TEST(games_of_version_1_go_as_they_did_in_the_first_release) {
    static const struct {
        int snakes;
        Seat seats[MAX_SNAKES];
        TwistSet twists;
        uint64_t hash;
    } games[] = {
        {2, {SEAT_HARD, SEAT_MEDIUM}, 0, 0x3b3e10a0392a2e4b},
        {3,
         {SEAT_EASY, SEAT_HARD, SEAT_MEDIUM},
         TWIST_BIT(TWIST_PORTALS) | TWIST_BIT(TWIST_POISON),
         0xb475c54d1e1a3674},
        {1, {SEAT_AUTOPILOT}, TWIST_BIT(TWIST_STATUES), 0x9a41dfe26d6c1b5f},
        {1,
         {SEAT_AUTOPILOT},
         TWIST_BIT(TWIST_WINGS) | TWIST_BIT(TWIST_DARK) | TWIST_BIT(TWIST_BLOCKS),
         0x2c0e85e357444f86},
    };
    for (int i = 0; i < COUNT_OF(games); i++) {
        Game *game = new_game((Rules){.snakes = games[i].snakes, .twists = games[i].twists}, 7);
        play_seats(game, games[i].seats, UINT32_MAX);
        assert_int_equal(game_hash(game), games[i].hash);
        game_destroy(game);
    }
}

static bool has_safe_move(const Game *game, int snake) {
    for (Direction d = 0; d < DIR_NONE; d++)
        if ((d == game->snakes[snake].heading || game_takes_turn(game, snake, d)) &&
            game_danger(game, snake, d) == CAUSE_NONE)
            return true;
    return false;
}

TEST(no_player_drives_into_anything_while_it_has_a_choice) {
    uint32_t seed = 1;
    for (int i = 0; i < 60; i++) {
        Rules rules = {.mode = solo_mode(i), .width = 12, .height = 7};
        rules.snakes = 1 + roll(&seed, MAX_SNAKES);
        rules.foods = 1 + roll(&seed, 4);
        rules.twists = i % 2 ? (TwistSet)roll(&seed, TWIST_BIT(TWIST_ZEN))
                             : playable_twists(roll_twists(&seed, 5), rules.snakes);
        Game *game = new_game(rules, seed);
        Player *players[MAX_SNAKES] = {0};
        for (int s = 0; s < rules.snakes; s++)
            players[s] = player_create(SEAT_EASY + (Seat)roll(&seed, 4), game, s);
        while (game->status == STATUS_PLAYING && game->tick < 120) {
            for (int s = 0; s < rules.snakes; s++)
                if (game->snakes[s].alive && has_safe_move(game, s))
                    assert_int_equal(game_danger(game, s, player_choose(players[s], game)),
                                     CAUSE_NONE);
            step_players(game, players);
        }
        for (int s = 0; s < rules.snakes; s++)
            player_destroy(players[s]);
        game_destroy(game);
    }
}

// Whether its first plan runs into a long wall between it and the food.
static bool plans_through_wall(TwistSet twists, int goal) {
    Rules rules = {.twists = twists, .goal = goal, .has_level = true};
    rules.level =
        (Level){.width = 20, .height = 9, .start_count = 1, .starts = {{{1, 4}, DIR_RIGHT}}};
    for (int y = 1; y < 9; y++)
        level_set_wall(&rules.level, (Point){10, y}, true);
    Game *game = new_game(rules, 1);
    int meal = items_take(game, game->items[0].cell).meal;
    items_add(game, PIECE_FOOD, board_cell(&game->board, (Point){18, 4}), meal);

    Player *player = player_create(SEAT_HARD, game, 0);
    player_choose(player, game);
    const Cell *cells;
    bool hits = false;
    for (int i = player_plan(player, &cells) - 1; i >= 0; i--)
        hits |= tile_kills(game->board.tiles[cells[i]]);
    // Either way, it finds the gap.
    while (game->eaten == 0 && game->tick < 60)
        step_players(game, &player);
    assert_int_equal(game->eaten, 1);
    player_destroy(player);
    game_destroy(game);
    return hits;
}

TEST(in_the_dark_it_does_not_know_a_wall_until_it_has_seen_it) {
    // A goal makes the game version 2, which has players of its own.
    for (int goal = 0; goal <= 5; goal += 5) {
        assert_false(plans_through_wall(0, goal));
        assert_true(plans_through_wall(TWIST_BIT(TWIST_DARK), goal));
    }
}

TEST(it_finds_food_across_the_largest_board) {
    for (int goal = 0; goal <= 5; goal += 5) {
        Game *game = new_game((Rules){.width = MAX_SIDE, .height = MAX_SIDE, .goal = goal}, 1);
        items_add(game, PIECE_FOOD, 0, items_take(game, game->items[0].cell).meal);
        play_seats(game, (Seat[]){SEAT_HARD}, MAX_SIDE + 2);
        assert_int_equal(game->eaten, 1);
        game_destroy(game);
    }
}

RUN_TESTS(CASE(each_strength_beats_the_one_below), CASE(no_seat_has_an_edge),
          CASE(rivals_do_not_circle_a_food_that_both_could_take),
          CASE(the_autopilot_reaches_the_goal_of_every_level),
          CASE(games_of_version_1_go_as_they_did_in_the_first_release),
          CASE(no_player_drives_into_anything_while_it_has_a_choice),
          CASE(in_the_dark_it_does_not_know_a_wall_until_it_has_seen_it),
          CASE(it_finds_food_across_the_largest_board))
