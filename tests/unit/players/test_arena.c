// The rivals in `arena`. bench/autopilot.py measures the same things on many more rounds.
#include "engine/items.h"
#include "playing.h"
#include "sparring.h"

enum { TWO_MINUTES_MS = 120000 };

static Game *new_round(int snakes, int seed) {
    return new_game((Rules){.mode = MODE_ARENA, .snakes = snakes}, (uint32_t)seed);
}

// How many rounds the rival wins, from each seat in turn.
static int wins_against(Seat rival, Spar spar, int rounds) {
    int wins = 0;
    for (int round = 1; round <= rounds; round++) {
        Game *game = new_round(2, round);
        spar_play(game, round % 2, spar, rival);
        assert_in_range(game->time_ms, 0, TWO_MINUTES_MS);
        wins += game->winner == !(round % 2);
        game_destroy(game);
    }
    return wins;
}

TEST(hiding_and_stalling_do_not_pay) {
    for (Spar spar = 0; spar < SPAR_NEWCOMER; spar++)
        for (Seat rival = SEAT_MEDIUM; rival <= SEAT_HARD; rival++)
            assert_in_range(wins_against(rival, spar, 10), 9, 10);
}

TEST(a_newcomer_can_beat_easy_but_not_hard) {
    assert_in_range(wins_against(SEAT_EASY, SPAR_NEWCOMER, 40), 0, 30);
    assert_in_range(wins_against(SEAT_HARD, SPAR_NEWCOMER, 20), 16, 20);
}

TEST(each_strength_beats_the_one_below) {
    enum { ROUNDS = 30 };
    for (Seat weaker = SEAT_EASY; weaker < SEAT_HARD; weaker++) {
        int wins = 0;
        for (int round = 1; round <= ROUNDS; round++) {
            Game *game = new_round(2, round);
            Seat seats[] = {weaker, weaker};
            seats[round % 2] = weaker + 1;
            play_seats(game, seats, UINT32_MAX);
            wins += game->winner == round % 2;
            game_destroy(game);
        }
        assert_true(wins * 100 >= ROUNDS * 70);
    }
}

TEST(no_seat_has_an_edge) {
    for (int snakes = 2; snakes <= MAX_SNAKES; snakes++) {
        int wins[MAX_SNAKES] = {0}, decided = 0;
        for (int round = 1; round <= 48; round++) {
            Game *game =
                new_game((Rules){MODE_ARENA, 14, 10, .snakes = snakes, .goal = 3}, (uint32_t)round);
            play_seats(game, (Seat[]){SEAT_HARD, SEAT_HARD, SEAT_HARD, SEAT_HARD}, UINT32_MAX);
            if (game->winner != NO_WINNER) {
                wins[game->winner]++;
                decided++;
            }
            game_destroy(game);
        }
        assert_true(decided >= 36);
        // Within three standard deviations of an equal share.
        for (int i = 0; i < snakes; i++) {
            int excess = wins[i] * snakes - decided;
            assert_true(excess * excess <= 9 * decided * (snakes - 1));
        }
    }
}

static void lay_snake(Game *game, int snake, Start start, int length) {
    snake_lift(&game->snakes[snake], &game->board);
    snake_lay(&game->snakes[snake], &game->board, start, length);
}

static void put_food(Game *game, Point first, Point second) {
    while (game->item_count > 0)
        items_take(game, game->items[0].cell);
    items_add(game, PIECE_FOOD, board_cell(&game->board, first), 0);
    items_add(game, PIECE_FOOD, board_cell(&game->board, second), 1);
}

// Hard's first move, with both foods in the bottom left corner.
static Direction first_move(Start own, int own_length, Start other, int other_length) {
    Game *game = new_round(2, 1);
    put_food(game, (Point){0, 17}, (Point){1, 17});
    lay_snake(game, 0, own, own_length);
    lay_snake(game, 1, other, other_length);
    Player *player = player_create(SEAT_HARD, game, 0);
    Direction move = player_choose(player, game);
    player_destroy(player);
    game_destroy(game);
    return move;
}

TEST(it_meets_a_head_only_if_it_is_the_longer) {
    Start own = {{12, 9}, DIR_RIGHT}, other = {{13, 8}, DIR_LEFT};
    assert_int_equal(first_move(own, 4, other, 3), DIR_UP);
    assert_int_equal(first_move(own, 3, other, 3), DIR_DOWN);
}

TEST(it_shuts_in_a_snake_that_runs_along_the_wall) {
    assert_int_equal(first_move((Start){{14, 1}, DIR_RIGHT}, 8, (Start){{12, 0}, DIR_RIGHT}, 8),
                     DIR_UP);
}

TEST(it_leaves_food_that_another_snake_will_get_first) {
    Game *game = new_round(2, 1);
    put_food(game, (Point){12, 5}, (Point){12, 16});
    lay_snake(game, 0, (Start){{12, 9}, DIR_RIGHT}, 3);
    lay_snake(game, 1, (Start){{14, 5}, DIR_LEFT}, 3);
    Player *player = player_create(SEAT_HARD, game, 0);
    assert_int_equal(player_choose(player, game), DIR_DOWN);
    player_destroy(player);
    game_destroy(game);
}

RUN_TESTS(CASE(hiding_and_stalling_do_not_pay), CASE(a_newcomer_can_beat_easy_but_not_hard),
          CASE(each_strength_beats_the_one_below), CASE(no_seat_has_an_edge),
          CASE(it_meets_a_head_only_if_it_is_the_longer),
          CASE(it_shuts_in_a_snake_that_runs_along_the_wall),
          CASE(it_leaves_food_that_another_snake_will_get_first))
