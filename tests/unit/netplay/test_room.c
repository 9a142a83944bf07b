// Lobbies, hosts, seats and quick matches, as real clients see them.
#include "hands.h"

#include <string.h>

static Network *network;

static int open_network(void **state) {
    (void)state;
    network = network_create(1, 3);
    return 0;
}

static int close_network(void **state) {
    (void)state;
    network_destroy(network);
    return 0;
}

static void settle(void) {
    network_run(network, MILLISECONDS(200));
}

static Party *join(const Party *host, const char *name) {
    return party_join(network, host->sight->ticket.code, name);
}

static void set_rules(const Party *party, Rules rules) {
    assert_true(room_rules_settle(&rules, &(Error){0}));
    room_client_set_rules(party->client, &rules, NULL);
    settle();
}

static void set_seat(const Party *party, int seat, Seat kind) {
    room_client_set_seat(party->client, seat, kind);
    settle();
}

static void get_ready(const Party *party) {
    room_client_set_ready(party->client, true);
    settle();
}

static void assert_ended(const Party *party, Refusal why) {
    assert_int_equal(party->sight->connection, CONNECTION_ENDED);
    assert_int_equal(party->sight->refusal, why);
}

TEST(a_match_starts_when_every_seat_is_taken_and_ready) {
    Party *ann = party_join(network, ROOM_NEW, "Ann");
    assert_true(ann->sight->is_host);
    assert_int_equal(ann->sight->rules.mode, MODE_ARENA);
    get_ready(ann);
    Party *bo = join(ann, "Bo");
    assert_false(bo->sight->is_host);
    assert_int_equal(bo->sight->seat, 1);
    assert_true(bo->sight->lobby.seats[0].is_ready);
    assert_string_equal(ann->sight->lobby.seats[1].name, "Bo");
    assert_null(ann->sight->game);
    get_ready(bo);
    assert_int_equal(ann->sight->lobby.phase, ROOM_PLAYING);
    assert_in_range(ann->sight->next_tick - party_now(ann), ROOM_COUNTDOWN - MILLISECONDS(300),
                    ROOM_COUNTDOWN);
}

TEST(only_the_host_changes_the_rules_and_then_nobody_is_ready) {
    Party *ann = party_join(network, ROOM_NEW, "Ann"), *bo = join(ann, "Bo");
    get_ready(bo);
    set_rules(bo, (Rules){.mode = MODE_RUSH});
    set_seat(bo, 0, SEAT_HARD);
    assert_int_equal(bo->sight->refusal, REFUSAL_NOT_HOST);
    assert_int_equal(bo->sight->refusal_count, 2);
    assert_int_equal(ann->sight->rules.mode, MODE_ARENA);

    set_rules(ann, (Rules){.mode = MODE_RUSH, .snakes = 3});
    assert_int_equal(bo->sight->rules.mode, MODE_RUSH);
    assert_int_equal(bo->sight->lobby.seat_count, 3);
    assert_false(bo->sight->lobby.seats[1].is_ready);

    set_seat(ann, 2, SEAT_EASY);
    get_ready(ann);
    get_ready(bo);
    set_rules(ann, (Rules){.mode = MODE_DOTS});
    assert_int_equal(ann->sight->refusal, REFUSAL_NOT_NOW);
    assert_int_equal(bo->sight->game->rules.mode, MODE_RUSH);
}

TEST(fewer_seats_move_people_up_and_never_unseat_them) {
    Party *ann = party_join(network, ROOM_NEW, "Ann");
    set_rules(ann, (Rules){.snakes = 4});
    set_seat(ann, 1, SEAT_HARD);
    Party *bo = join(ann, "Bo"), *cy = join(ann, "Cy");
    set_rules(ann, (Rules){.snakes = 2});
    assert_int_equal(ann->sight->refusal, REFUSAL_BAD_RULES);
    set_rules(ann, (Rules){.snakes = 3});
    assert_int_equal(cy->sight->seat, 1);
    assert_int_equal(bo->sight->seat, 2);
}

TEST(the_host_removes_a_player_and_a_watcher_takes_the_seat) {
    Party *ann = party_join(network, ROOM_NEW, "Ann"), *bo = join(ann, "Bo"), *cy = join(ann, "Cy");
    assert_int_equal(cy->sight->seat, NO_SEAT);
    assert_int_equal(ann->sight->lobby.watcher_count, 1);
    // A double tap must not remove the newcomer too.
    room_client_set_seat(ann->client, 1, SEAT_HUMAN);
    set_seat(ann, 1, SEAT_HUMAN);
    assert_ended(bo, REFUSAL_REMOVED);
    assert_int_equal(cy->sight->seat, 1);
    set_seat(ann, 0, SEAT_EASY);
    assert_int_equal(ann->sight->seat, 0);
}

TEST(a_name_can_change_and_one_that_is_not_fit_to_show_is_none) {
    Party *ann = party_join(network, ROOM_NEW, ""), *bo = join(ann, "\xe2\x80\x8b");
    assert_string_equal(ann->sight->lobby.seats[1].name, "");
    room_client_set_name(ann->client, "Zo\xc3\xab\x1b[2J");
    settle();
    assert_string_equal(bo->sight->lobby.seats[0].name, "Zo\xc3\xab?[2J");
}

TEST(a_match_ends_in_the_lobby_and_a_rematch_starts_from_nothing) {
    Party *ann = party_join(network, ROOM_NEW, "Ann");
    set_seat(ann, 1, SEAT_HARD);
    get_ready(ann);
    RUN_UNTIL(network, ann->match_count == 1);
    network_run(network, SECONDS(10));
    assert_int_equal(ann->sight->lobby.phase, ROOM_WAITING);
    assert_int_equal(ann->sight->lobby.seats[1].wins, 3);
    for (int i = 0; i < ann->round_count; i++)
        assert_is_sound(&ann->rounds[i]);
    assert_int_equal(ann->rounds[ann->round_count - 1].wins[1], 2);
    assert_int_equal(ann->rounds[0].seats[1], SEAT_HARD);
    get_ready(ann);
    assert_int_equal(ann->sight->game->tick, 0);
    assert_int_equal(ann->sight->lobby.seats[1].wins, 0);
}

TEST(a_match_of_draws_comes_to_an_end) {
    Party *ann = party_join(network, ROOM_NEW, "Ann"), *bo = join(ann, "Bo");
    get_ready(ann);
    get_ready(bo);
    RUN_UNTIL(network, bo->match_count == 1);
    assert_int_equal(bo->round_count, MAX_MATCH_ROUNDS);
}

TEST(the_host_leaving_does_not_end_the_match) {
    Party *ann = party_join(network, ROOM_NEW, "Ann"), *bo = join(ann, "Bo");
    get_ready(ann);
    get_ready(bo);
    room_client_leave(ann->client);
    settle();
    assert_true(bo->sight->is_host && bo->sight->lobby.seats[0].is_away);
    RUN_UNTIL(network, bo->match_count == 1);
    assert_int_equal(bo->rounds[bo->round_count - 1].outcome.winner, 0);
    assert_false(bo->sight->lobby.seats[0].is_taken);
}

TEST(a_level_and_a_seed_reach_everyone) {
    Rules rules = {.has_level = true, .level = {.name = "Two", .width = 12, .height = 9}};
    rules.level.starts[rules.level.start_count++] = (Start){{1, 1}, DIR_RIGHT};
    rules.level.starts[rules.level.start_count++] = (Start){{9, 7}, DIR_LEFT};
    level_set_wall(&rules.level, (Point){5, 1}, true);
    assert_true(room_rules_settle(&rules, &(Error){0}));
    Party *ann = party_join_with(
        network, (RoomWish){{ROOM_NEW, 0, 0}, .is_eager = true, &rules, .seed = &(uint32_t){77}});
    settle();
    Party *bo = join(ann, "Bo");
    get_ready(bo);
    RUN_UNTIL(network, bo->round_count == 2);
    assert_string_equal(bo->rounds[0].rules.level.name, "Two");
    assert_int_equal(bo->rounds[0].outcome.winner, 1);
    assert_int_equal(bo->rounds[1].seed, 78);
    assert_is_sound(&bo->rounds[1]);
}

TEST(quick_match_joins_whoever_waits_and_nobody_rules_it) {
    Party *ann = party_join(network, ROOM_QUICK, "Ann");
    set_rules(ann, (Rules){.mode = MODE_RUSH});
    assert_int_equal(ann->sight->refusal, REFUSAL_NOT_NOW);
    Party *bo = party_join(network, ROOM_QUICK, "Bo"), *cy = party_join(network, ROOM_QUICK, "Cy");
    assert_int_equal(bo->sight->lobby.phase, ROOM_PLAYING);
    assert_string_equal(bo->sight->ticket.code, ann->sight->ticket.code);
    assert_string_not_equal(cy->sight->ticket.code, ann->sight->ticket.code);
    RUN_UNTIL(network, ann->match_count == 1);
    set_seat(ann, 1, SEAT_HUMAN);
    assert_int_equal(bo->sight->connection, CONNECTION_GOOD);
}

TEST(quick_match_offers_rivals_after_ten_seconds_and_passes_over_those_who_dropped) {
    party_vanish(party_join(network, ROOM_QUICK, "Gone"));
    Party *ann = party_join(network, ROOM_QUICK, "Ann");
    network_run(network, MILLISECONDS(9700));
    assert_false(ann->sight->lobby.offers_rivals);
    network_run(network, MILLISECONDS(300));
    assert_true(ann->sight->lobby.offers_rivals);
    set_seat(ann, 1, SEAT_MEDIUM);
    assert_int_equal(ann->sight->lobby.phase, ROOM_PLAYING);
}

TEST(rooms_and_members_are_limited_and_an_empty_room_gives_way) {
    Party *host = party_join(network, ROOM_NEW, "Ann");
    for (int i = 1; i < MAX_ROOM_MEMBERS; i++)
        assert_int_equal(join(host, "")->sight->connection, CONNECTION_GOOD);
    assert_ended(join(host, ""), REFUSAL_ROOM_FULL);
    assert_non_null(network_make_room(network, (Rules){0}));
    assert_non_null(network_make_room(network, (Rules){0}));
    assert_ended(party_join(network, ROOM_NEW, ""), REFUSAL_SERVER_FULL);
    network_run(network, SECONDS(60));
    assert_true(party_join(network, ROOM_NEW, "")->sight->is_host);
    assert_int_equal(host->sight->connection, CONNECTION_GOOD);
}

TEST(an_empty_room_lasts_ten_minutes_and_an_idle_one_thirty) {
    char code[ROOM_CODE_SIZE];
    memcpy(code, network_make_room(network, (Rules){0})->code, sizeof code);
    Party *ann = party_join(network, ROOM_NEW, "Ann");
    network_run(network, SECONDS(10 * 60));
    assert_ended(party_join(network, code, ""), REFUSAL_NO_SUCH_ROOM);
    network_run(network, SECONDS(19 * 60));
    assert_int_equal(ann->sight->connection, CONNECTION_GOOD);
    network_run(network, SECONDS(60));
    assert_ended(ann, REFUSAL_IDLE);
}

TEST(when_the_server_stops_players_are_told_and_have_their_rounds) {
    Party *ann = party_join(network, ROOM_NEW, "Ann");
    set_seat(ann, 1, SEAT_HARD);
    get_ready(ann);
    RUN_UNTIL(network, ann->round_count == 1 && ann->sight->game->tick == 2);
    hall_close(network->hall);
    settle();
    assert_ended(ann, REFUSAL_STOPPING);
    assert_true(ann->sight->next_tick == TIME_NEVER &&
                room_client_next_wake(ann->client) == TIME_NEVER);
    assert_is_sound(&ann->rounds[0]);
}

#undef CASE
#define CASE(name) cmocka_unit_test_setup_teardown(name, open_network, close_network)

RUN_TESTS(CASE(a_match_starts_when_every_seat_is_taken_and_ready),
          CASE(only_the_host_changes_the_rules_and_then_nobody_is_ready),
          CASE(fewer_seats_move_people_up_and_never_unseat_them),
          CASE(the_host_removes_a_player_and_a_watcher_takes_the_seat),
          CASE(a_name_can_change_and_one_that_is_not_fit_to_show_is_none),
          CASE(a_match_ends_in_the_lobby_and_a_rematch_starts_from_nothing),
          CASE(a_match_of_draws_comes_to_an_end), CASE(the_host_leaving_does_not_end_the_match),
          CASE(a_level_and_a_seed_reach_everyone),
          CASE(quick_match_joins_whoever_waits_and_nobody_rules_it),
          CASE(quick_match_offers_rivals_after_ten_seconds_and_passes_over_those_who_dropped),
          CASE(rooms_and_members_are_limited_and_an_empty_room_gives_way),
          CASE(an_empty_room_lasts_ten_minutes_and_an_idle_one_thirty),
          CASE(when_the_server_stops_players_are_told_and_have_their_rounds))
