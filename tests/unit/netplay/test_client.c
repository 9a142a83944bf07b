// What a player sees of a round, and what becomes of a seat when its connection goes.
#include "hands.h"

#include <stdlib.h>

static Network *network;
static const Room *room;
static Party *ann, *bo;

// With wrap and nobody steering, a round goes on until the test ends it.
static int start_round(void **state) {
    (void)state;
    network = network_create(1, 1);
    network->one_way = MILLISECONDS(100);
    room = network_make_room(network,
                             (Rules){.width = 30, .height = 20, .twists = TWIST_BIT(TWIST_WRAP)});
    ann = party_join(network, room->code, "Ann");
    bo = party_join(network, room->code, "Bo");
    room_client_set_ready(ann->client, true);
    room_client_set_ready(bo->client, true);
    RUN_UNTIL(network, ann->sight->game && ann->sight->game->tick == 4);
    return 0;
}

static int close_network(void **state) {
    (void)state;
    network_destroy(network);
    return 0;
}

static void steer(const Party *party, Direction turn) {
    room_client_steer(party->client, turn);
}

static Direction heading(const Game *game, int snake) {
    return game->snakes[snake].heading;
}

static const Game *true_game(void) {
    return room->referee.round.game;
}

static Party *reload(Party *party, Time after) {
    RoomWish wish = {party->sight->ticket, .name = "Again"};
    party_vanish(party);
    network_run(network, after);
    party = party_join_with(network, wish);
    RUN_UNTIL(network, party->sight->connection != CONNECTION_OPENING);
    return party;
}

TEST(a_turn_shows_at_once_and_moves_no_snake_but_its_own) {
    Direction others = heading(true_game(), 1);
    steer(ann, DIR_UP);
    assert_int_equal(ann->sight->next_turn, DIR_UP);
    RUN_UNTIL(network, ann->sight->game->tick == 5);
    assert_int_equal(heading(ann->sight->game, 0), DIR_UP);
    assert_true(true_game()->tick < 5);
    network_run(network, SECONDS(1));
    assert_int_equal(heading(true_game(), 0), DIR_UP);
    assert_int_equal(heading(true_game(), 1), others);
    assert_null(ann->sight->mistaken);
}

TEST(anothers_turn_is_a_correction_with_the_picture_to_blend_from) {
    Direction before = heading(true_game(), 1);
    steer(bo, DIR_DOWN);
    RUN_UNTIL(network, ann->sight->mistaken);
    assert_int_equal(ann->sight->corrected_at, party_now(ann));
    assert_int_equal(ann->sight->mistaken->tick, ann->sight->game->tick);
    assert_int_equal(heading(ann->sight->mistaken, 1), before);
    assert_int_equal(heading(ann->sight->game, 1), DIR_DOWN);
}

// It drives along a row to meet the other head on.
static void aim_ann_at_bo(void) {
    const Game *game = ann->sight->game;
    int row = board_point(&game->board, snake_cell(&game->snakes[1], 0)).y;
    Direction along = opposite(heading(game, 1));
    if (board_point(&game->board, snake_cell(&game->snakes[0], 0)).y != row)
        steer(ann, DIR_DOWN);
    RUN_UNTIL(network, board_point(&game->board, snake_cell(&game->snakes[0], 0)).y == row);
    steer(ann, along);
}

TEST(nobody_is_shown_dead_until_the_server_says_so) {
    aim_ann_at_bo();
    RUN_UNTIL(network, true_game()->status == STATUS_OVER);
    const Game *shown = ann->sight->game;
    assert_true(shown->tick >= true_game()->tick && shown->status == STATUS_PLAYING);
    assert_true(shown->snakes[0].alive && shown->snakes[1].alive);
    assert_int_equal(ann->round_count, 0);
    network_run(network, MILLISECONDS(101));
    assert_false(shown->snakes[0].alive);
    assert_int_equal(shown->tick, true_game()->tick);
    assert_false(ann->rounds[0].by_program);
}

TEST(a_bad_connection_shows_and_the_guess_does_not_run_away) {
    assert_int_equal(ann->sight->connection, CONNECTION_GOOD);
    assert_in_range(ann->sight->round_trip, MILLISECONDS(199), MILLISECONDS(201));
    ann->stalled_until = network->now + SECONDS(3);
    uint32_t tick = true_game()->tick;
    network_run(network, SECONDS(3) - 1);
    assert_int_equal(ann->sight->connection, CONNECTION_POOR);
    assert_in_range(ann->sight->game->tick - ann->sight->confirmed->tick, 8, 11);
    assert_int_equal(true_game()->tick, tick + 24);
    assert_true(bo->sight->lobby.seats[0].is_away);
    network_run(network, SECONDS(1));
    assert_int_equal(ann->sight->connection, CONNECTION_GOOD);
    assert_false(bo->sight->lobby.seats[0].is_away);
    assert_in_range(ann->sight->game->tick - true_game()->tick, 0, 1);
}

TEST(a_rival_steers_until_a_reload_takes_the_seat_back) {
    ann = reload(ann, SECONDS(10));
    assert_true(room->referee.round.replay.turn_count > 0);
    assert_int_equal(ann->sight->snake, 0);
    assert_true(ann->sight->is_host);
    RUN_UNTIL(network, ann->sight->game->tick > true_game()->tick);
    Direction turn = heading(ann->sight->game, 0) ^ 1;
    steer(ann, turn);
    network_run(network, MILLISECONDS(250));
    assert_int_equal(heading(true_game(), 0), turn);
}

TEST(the_seat_is_kept_for_thirty_seconds_and_no_longer) {
    ann = reload(ann, SECONDS(29));
    assert_int_equal(ann->sight->seat, 0);
    assert_int_equal(ann->round_count, bo->round_count);
    ann = reload(ann, SECONDS(31));
    assert_int_equal(ann->sight->seat, NO_SEAT);
    assert_true(bo->sight->is_host);
}

TEST(a_round_that_ended_while_a_player_was_away_still_reaches_them_once) {
    party_cut(bo, true);
    bo->offline_until = network->now + SECONDS(20);
    const Direction coil[] = {DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT};
    for (int i = 0; ann->round_count == 0; i++) {
        steer(ann, coil[i % 4]);
        network_run(network, MILLISECONDS(125));
    }
    RUN_UNTIL(network, bo->sight->connection == CONNECTION_GOOD);
    assert_int_equal(bo->round_count, ann->round_count);
    assert_int_equal(bo->rounds[0].outcome.hash, ann->rounds[0].outcome.hash);
    assert_true(bo->rounds[0].by_program);
    assert_int_equal(reload(bo, SECONDS(1))->round_count, 0);
}

TEST(a_second_tab_takes_the_seat_from_the_first) {
    Party *second = party_join_with(network, (RoomWish){.ticket = ann->sight->ticket});
    network_run(network, SECONDS(1));
    assert_int_equal(ann->sight->refusal, REFUSAL_REPLACED);
    assert_int_equal(second->sight->snake, 0);
}

TEST(a_client_gives_up_when_its_seat_has_gone) {
    party_cut(ann, false);
    ann->offline_until = TIME_NEVER;
    network_run(network, SECONDS(30));
    assert_int_equal(ann->sight->connection, CONNECTION_REOPENING);
    network_run(network, SECONDS(10));
    assert_int_equal(ann->sight->refusal, REFUSAL_LOST);

    Party *cy = party_join_with(network, (RoomWish){.ticket.code = ROOM_NEW});
    cy->offline_until = TIME_NEVER;
    network_run(network, SECONDS(1));
    assert_int_equal(cy->sight->refusal, REFUSAL_UNREACHABLE);
}

TEST(a_host_who_is_off_sending_the_link_is_still_the_host) {
    room_client_leave(bo->client);
    RUN_UNTIL(network, ann->match_count == 1);
    RoomWish wish = {.ticket = ann->sight->ticket};
    party_vanish(ann);
    network_run(network, SECONDS(300));
    Party *cy = party_join(network, room->code, "Cy");
    network_run(network, SECONDS(20));
    ann = party_join_with(network, wish);
    network_run(network, SECONDS(1));
    assert_true(ann->sight->is_host && cy->sight->seat == 1);
}

static void count_uneven(void *context, const Game *game, Time now) {
    Hands *eyes = context;
    eyes->uneven_steps +=
        ++eyes->steps > 20 &&
        llabs(now - eyes->stepped_at - MILLISECONDS(game->tick_ms)) > MILLISECONDS(16);
    eyes->stepped_at = now;
}

TEST(a_late_watcher_sees_the_true_game_on_a_steady_beat_and_cannot_steer) {
    static Hands eyes;
    network->jitter = MILLISECONDS(30);
    RoomWish wish = {.listener = {&eyes, .stepped = count_uneven}};
    text_clean(wish.ticket.code, ROOM_CODE_SIZE, room->code);
    Party *cy = party_join_with(network, wish);
    network_run(network, SECONDS(1));
    steer(cy, DIR_UP);
    steer(bo, DIR_UP);
    network_run(network, SECONDS(1));
    steer(bo, heading(true_game(), 0));
    network_run(network, SECONDS(12));
    assert_int_equal(cy->sight->snake, NO_SEAT);
    assert_null(cy->sight->mistaken);
    assert_int_equal(room->referee.round.replay.turn_count, 2);
    assert_int_equal(cy->sight->game->tick, cy->sight->confirmed->tick);
    assert_true(eyes.steps > 100 && eyes.uneven_steps <= 1);

    room_client_leave(ann->client);
    RUN_UNTIL(network, bo->match_count == 1 && cy->match_count == 1);
    assert_int_equal(cy->rounds[0].outcome.hash, bo->rounds[0].outcome.hash);
    assert_int_equal(cy->sight->seat, 0);
}

TEST(after_a_long_halt_of_the_server_the_round_goes_on_from_where_it_was) {
    uint32_t tick = true_game()->tick;
    network->now += SECONDS(3);
    network_run(network, MILLISECONDS(1));
    assert_int_equal(true_game()->tick, tick + 1);
    network_run(network, SECONDS(8));
    assert_in_range(ann->sight->game->tick - true_game()->tick, 0, 1);
}

TEST(a_tick_costs_each_player_a_few_bytes) {
    size_t before = ann->bytes_received;
    network_run(network, 100 * MILLISECONDS(125));
    assert_in_range(ann->bytes_received - before, 100, 100 * 10);
}

TEST(a_player_who_leaves_with_a_turn_waiting_puts_nobody_out_of_step) {
    // It matters only on a tick on which the rival that takes over goes straight.
    for (uint32_t tick = 5; tick < 30; tick++) {
        close_network(NULL);
        start_round(NULL);
        RUN_UNTIL(network, ann->sight->game->tick == tick);
        steer(ann, DIR_DOWN);
        room_client_leave(ann->client);
        network_run(network, SECONDS(4));
        assert_int_equal(bo->sight->connection, CONNECTION_GOOD);
    }
}

#undef CASE
#define CASE(name) cmocka_unit_test_setup_teardown(name, start_round, close_network)

RUN_TESTS(CASE(a_player_who_leaves_with_a_turn_waiting_puts_nobody_out_of_step),
          CASE(a_turn_shows_at_once_and_moves_no_snake_but_its_own),
          CASE(anothers_turn_is_a_correction_with_the_picture_to_blend_from),
          CASE(nobody_is_shown_dead_until_the_server_says_so),
          CASE(a_bad_connection_shows_and_the_guess_does_not_run_away),
          CASE(a_rival_steers_until_a_reload_takes_the_seat_back),
          CASE(the_seat_is_kept_for_thirty_seconds_and_no_longer),
          CASE(a_round_that_ended_while_a_player_was_away_still_reaches_them_once),
          CASE(a_second_tab_takes_the_seat_from_the_first),
          CASE(a_client_gives_up_when_its_seat_has_gone),
          CASE(a_host_who_is_off_sending_the_link_is_still_the_host),
          CASE(a_late_watcher_sees_the_true_game_on_a_steady_beat_and_cannot_steer),
          CASE(after_a_long_halt_of_the_server_the_round_goes_on_from_where_it_was),
          CASE(a_tick_costs_each_player_a_few_bytes))
