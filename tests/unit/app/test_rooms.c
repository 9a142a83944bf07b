// Rooms before a match: getting in, seats, rules and refusals.
#include "party.h"

#include <string.h>

static Rig *open_online(Party *party, AppOptions options) {
    Rig *rig = party_add(party, options);
    choose(rig, "Versus");
    choose(rig, "Online");
    return rig;
}

static Rig *make_room(Party *party) {
    Rig *host = open_online(party, party_options("Ann", NULL));
    party_choose(party, host, "Make a room");
    return host;
}

static Rig *join(Party *party, Rig *host, const char *name) {
    return party_add(party, party_options(name, view(host)->subtitle));
}

static void enter_text(Party *party, Rig *rig, const char *text) {
    send(rig, (Input){.kind = INPUT_TEXT, .text = text});
    party_choose(party, rig, "OK");
}

TEST(a_link_is_read_however_it_was_passed_on) {
    static const char *const links[][2] = {
        {" https://a.test/play/#room=cf7h-k2mx ", "https://a.test/play/"},
        {"https://a.test/play/index.html?from=chat#ROOM=CF7HK2MX", "https://a.test/play/"},
        {"a.test#room=CF7H-K2MX", "https://a.test/"},
        {"Race me! <https://a.test/#room=CF7H-K2MX>. Now\r\n", "https://a.test/"},
        {"https://a.test/#room=CF7H K2MX", "https://a.test/"},
        {"(a.test/#room=CF7H-K2MX?from=chat)", "https://a.test/"},
        {"192.168.1.5:8642/#room=CF7H-K2MX", "http://192.168.1.5:8642/"},
        {"cf7h k2mx", "http://set.test/"}};
    RoomPlace place;
    Error error;
    for (int i = 0; i < COUNT_OF(links); i++) {
        assert_true(room_place_read(&place, links[i][0], "http://set.test//", &error));
        assert_string_equal(place.server, links[i][1]);
        assert_string_equal(place.code, "CF7H-K2MX");
    }
    static const char *const wrong[][2] = {
        {"", "neither"},
        {"https://a.test/", "neither"},
        {"https://a.test/#replay1-abc", "not a room's"},
        {"https://a.test/#room=CF7H", "cut short"},
        {"ftp://a.test/#room=CF7H-K2MX", "not a server"},
        {"http://a.test/\r\nX: y#room=CF7H-K2MX", "not a server"},
        {"CF7H-K2MX", "needs a server"}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(room_place_read(&place, wrong[i][0], "", &error));
        assert_contains(error.text, wrong[i][1]);
    }
}

TEST(a_friend_joins_by_the_code_and_both_must_be_ready) {
    Party *party = party_create();
    Rig *host = make_room(party), *friend = open_online(party, party_options("", NULL));
    choose(host, "Copy the link");
    assert_string_equal(host->outside->clipboard, view(host)->subtitle);
    assert_contains(host->outside->clipboard, SERVER "#room=");

    choose(friend, "Join a room");
    enter_text(party, friend, "nonsense");
    assert_contains(view(friend)->notice, "neither");
    enter_text(party, friend, view(host)->title + strlen("Room "));
    party_choose(party, friend, "Player 2 (you)");
    enter_text(party, friend, "Bo");
    assert_string_equal(item_named(host, "Bo")->value, "not ready");

    party_choose(party, friend, "Ready");
    assert_string_equal(item_named(host, "Bo")->value, "ready");
    assert_non_null(item_named(friend, "Waiting for Ann"));
    send(friend, (Input){.kind = INPUT_HIDE});
    party_pass(party, 100);
    party_choose(party, host, "Ready");
    assert_non_null(item_named(host, "Waiting for Bo"));
    send(friend, (Input){.kind = INPUT_SHOW});
    party_choose(party, friend, "Ready");
    assert_int_equal(view(host)->board.countdown, 3);
    party_destroy(party);
}

TEST(the_host_picks_rules_and_rivals_and_can_remove_a_player) {
    Party *party = party_create();
    Rig *host = make_room(party), *friend = join(party, host, "Bo");
    assert_null(item_named(friend, "Seats"));
    party_choose(party, host, "Seats");
    party_choose(party, host, "Open seat");
    assert_string_equal(item_named(friend, "Pea")->value, "easy");

    choose(host, "Rules");
    choose(host, "Change the rules");
    choose(host, "Portals");
    party_choose(party, host, "Use these rules");
    assert_contains(view(host)->title, "Room");
    assert_contains(item_named(friend, "Rules")->value, "portals");
    choose(friend, "Rules");
    assert_non_null(item_named(friend, "Portals"));
    assert_null(item_named(friend, "Change the rules"));

    choose(host, "Bo");
    party_choose(party, host, "Remove");
    assert_non_null(item_named(friend, "The host removed you"));
    assert_null(item_named(friend, "Try again"));
    assert_non_null(item_named(host, "Open seat"));
    party_destroy(party);
}

TEST(rules_that_no_room_can_play_are_refused_where_they_are_made) {
    Party *party = party_create();
    AppOptions options = party_options("Ann", NULL);
    options.settings.custom.tick_ms = MIN_ROOM_TICK_MS - 5;
    Rig *host = open_online(party, options);
    party_choose(party, host, "Make a room");
    choose(host, "Rules");
    choose(host, "Change the rules");
    party_choose(party, host, "Use these rules");
    assert_string_equal(view(host)->title, "Twists");
    assert_contains(view(host)->notice, "40");
    party_destroy(party);
}

static void paste(Party *party, Rig *rig, const char *text) {
    send(rig, (Input){.kind = INPUT_PASTE, .text = text});
    party_pass(party, 100);
}

TEST(a_pasted_link_or_code_joins_from_any_screen_and_keeps_the_game_in_hand) {
    Party *party = party_create();
    Rig *host = make_room(party), *player = party_add(party, party_options("Bo", NULL));
    choose(player, "Play");
    press(player, PRESS_UP);
    party_pass(party, 300);
    paste(party, player, SERVER "#room=CF7H");
    assert_contains(view(player)->notice, "cut short");
    assert_string_equal(view(player)->title, "Paused");
    paste(party, player, view(host)->subtitle);
    assert_non_null(item_named(host, "Bo"));
    press(player, PRESS_ESCAPE);
    party_choose(party, player, "Leave");
    assert_non_null(item_named(player, "Continue"));

    // The room has a use of its own for the screen that was open.
    choose(player, "Twists");
    paste(party, player, view(host)->title + strlen("Room "));
    press(host, PRESS_ESCAPE);
    party_choose(party, host, "Leave");
    choose(player, "Rules");
    choose(player, "Change the rules");
    party_choose(party, player, "Use these rules");
    assert_non_null(item_named(player, "Bo (you, host)"));
    party_destroy(party);
}

TEST(nothing_that_is_pasted_or_dropped_takes_a_player_out_of_a_room) {
    static const char level[] = "#####\n#.>.#\n#...#\n#...#\n#####\n";
    static const char *const texts[] = {SERVER "#room=CCCC-CCCC", "#replay1-a", "a.replay", level};
    Party *party = party_create();
    Rig *host = make_room(party), *friend = join(party, host, "Bo");
    for (int in_match = 0; in_match < 2; in_match++) {
        for (int i = 0; i < COUNT_OF(texts); i++) {
            uint32_t page = view(friend)->page;
            paste(party, friend, texts[i]);
            assert_contains(view(friend)->notice, "Leave the room first");
            assert_int_equal(view(friend)->page, page);
        }
        for (int i = 0; i < 2 && !in_match; i++)
            party_choose(party, party->guests[i].rig, "Ready");
    }
    assert_string_equal(view(host)->board.names[1], "Bo");

    hall_close(party->hall);
    party_await(party, friend, "out of the room");
    paste(party, friend, texts[1]);
    assert_contains(view(friend)->notice, "cut short");
    party_destroy(party);
}

TEST(when_the_host_leaves_another_is_host) {
    Party *party = party_create();
    Rig *host = make_room(party), *friend = join(party, host, "Bo");
    press(host, PRESS_ESCAPE);
    press(host, PRESS_ESCAPE);
    party_pass(party, 100);
    assert_string_equal(view(host)->title, "Online");
    assert_null(party->guests[0].seat);
    assert_non_null(item_named(friend, "Bo (you, host)"));
    party_destroy(party);
}

TEST(a_quick_match_pairs_those_who_wait_or_offers_a_rival) {
    Party *party = party_create();
    Rig *rigs[3];
    for (int i = 0; i < 3; i++) {
        rigs[i] = open_online(party, party_options(i ? "Bo" : "Ann", NULL));
        party_choose(party, rigs[i], "Quick match");
    }
    assert_string_equal(view(rigs[1])->board.names[0], "Ann");
    party_pass(party, 9000);
    assert_null(item_named(rigs[2], "Play"));
    party_pass(party, 1000);
    party_choose(party, rigs[2], "Play Fang");
    assert_int_equal(view(rigs[2])->board.seats[1], SEAT_HARD);

    party_await(party, rigs[2], "wins the match");
    party_pass(party, 1000);
    party_choose(party, rigs[2], "Find someone else");
    assert_string_equal(view(rigs[2])->title, "Quick match");
    party_destroy(party);
}

TEST(hosting_says_first_that_it_serves_the_network) {
    Party *party = party_create();
    AppOptions options = party_options("Ann", NULL);
    options.server = "";
    Rig *host = open_online(party, options);
    assert_null(item_named(host, "Make a room"));
    party_choose(party, host, "Host a game");
    assert_contains(view(host)->title, "local network");
    assert_false(hall_has_members(party->hall));
    party_choose(party, host, "Host a game");
    assert_contains(view(host)->subtitle, SERVER "#room=");
    party_destroy(party);
}

TEST(a_room_that_cannot_be_reached_says_why_and_can_be_tried_again) {
    Party *party = party_create();
    Rig *rig = open_online(party, party_options("Ann", NULL));
    party->guests[0].is_offline = true;
    party_choose(party, rig, "Make a room");
    assert_non_null(item_named(rig, "The line is dead"));
    party->guests[0].is_offline = false;
    party_choose(party, rig, "Try again");
    assert_contains(view(rig)->title, "Room");

    AppOptions options = party_options("Bo", SERVER "#room=CCCC-CCCC");
    assert_contains(app_failure(party_add(party, options)->app), "no such room");
    options.in_browser = true;
    assert_non_null(item_named(party_add(party, options), "There is no such room"));
    party_destroy(party);
}

// It answers a hello as a server of a later protocol would.
TEST(a_client_of_another_version_is_told_to_update) {
    Party *party = party_create();
    Rig *rig = open_online(party, party_options("Ann", NULL));
    choose(rig, "Make a room");
    party_pass(party, 5);
    hall_refuse(party->hall, &party->guests[0].peer, REFUSAL_OLD_CLIENT, party->now);
    party_pass(party, 100);
    assert_contains(view(rig)->items[0].label, "Update");
    assert_null(item_named(rig, "Try again"));
    party_destroy(party);
}

RUN_TESTS(CASE(a_link_is_read_however_it_was_passed_on),
          CASE(a_friend_joins_by_the_code_and_both_must_be_ready),
          CASE(the_host_picks_rules_and_rivals_and_can_remove_a_player),
          CASE(rules_that_no_room_can_play_are_refused_where_they_are_made),
          CASE(a_pasted_link_or_code_joins_from_any_screen_and_keeps_the_game_in_hand),
          CASE(nothing_that_is_pasted_or_dropped_takes_a_player_out_of_a_room),
          CASE(when_the_host_leaves_another_is_host),
          CASE(a_quick_match_pairs_those_who_wait_or_offers_a_rival),
          CASE(hosting_says_first_that_it_serves_the_network),
          CASE(a_room_that_cannot_be_reached_says_why_and_can_be_tried_again),
          CASE(a_client_of_another_version_is_told_to_update))
