// A match in a room, as its players see it.
#include "party.h"

#include "app/shell/shell.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Nobody dies of going straight on.
#define ENDLESS ((Rules){.width = 30, .height = 20, .snakes = 2, .twists = TWIST_BIT(TWIST_WRAP)})
#define ARENA ((Rules){.mode = MODE_ARENA, .snakes = 2})

typedef struct {
    Party *party;
    Rig *ann, *bo;
    char *link;
} Match;

// Up to the countdown, with a round trip of twice `delay_ms` for both.
static Match begin(Rules rules, Seat bo, int delay_ms) {
    Match match = {.party = party_create()};
    AppOptions options = party_options("Ann", NULL);
    options.opening = OPEN_ROOM;
    options.room.place = room_place(SERVER, ROOM_NEW);
    options.rules = rules;
    options.has_seed = true;
    assert_true(room_rules_settle(&options.rules, &(Error){0}));
    match.ann = party_add(match.party, options);
    match.link = app_room_link(match.ann->app);
    options = party_options("Bo", match.link);
    options.seats[0] = bo;
    match.bo = party_add(match.party, options);
    match.party->guests[0].delay_ms = match.party->guests[1].delay_ms = delay_ms;
    party_pass(match.party, 10000);
    choose(match.ann, "Ready");
    party_choose(match.party, match.bo, "Ready");
    return match;
}

static void end(Match match) {
    party_destroy(match.party);
    free(match.link);
}

static void pass_to_tick(Match match, Rig *rig, uint32_t tick) {
    for (int ms = 0; game(rig)->tick < tick; ms += 5) {
        assert_true(ms < 60000);
        party_pass(match.party, 5);
    }
}

typedef struct {
    float x, y;
} Spot;

// Where a head is drawn, in cells.
static Spot drawn_head(Rig *rig, int index, bool slips) {
    const BoardView *board = &view(rig)->board;
    Segment head = snake_segment(&board->game->snakes[index], 0);
    Point at = board_point(&board->game->board, head.cell),
          back = point_step((Point){0}, head.to_tail);
    Slip slip = slips ? board->slips[index] : (Slip){0};
    return (Spot){(float)at.x + (float)back.x * (1 - board->progress) + slip.x,
                  (float)at.y + (float)back.y * (1 - board->progress) + slip.y};
}

TEST(a_turn_shows_at_once_on_a_slow_line_and_glides_on_the_other_screen) {
    Match match = begin(ENDLESS, SEAT_HUMAN, 100);
    assert_string_equal(view(match.bo)->board.keys[1], "arrows");
    pass_to_tick(match, match.ann, 4);
    press(match.ann, PRESS_UP);
    assert_int_equal(view(match.ann)->board.gaze[0], DIR_UP);
    pass_to_tick(match, match.ann, 5);
    assert_int_equal(game(match.ann)->snakes[0].heading, DIR_UP);

    float leaps[2] = {0};
    for (int ms = 0; ms < 450; ms += 5) {
        Spot before[2] = {drawn_head(match.bo, 0, false), drawn_head(match.bo, 0, true)};
        party_pass(match.party, 5);
        for (int slips = 0; slips < 2; slips++) {
            Spot now = drawn_head(match.bo, 0, slips);
            leaps[slips] =
                fmaxf(leaps[slips], hypotf(now.x - before[slips].x, now.y - before[slips].y));
        }
        assert_true(view(match.ann)->board.slips[0].x == 0);
    }
    assert_int_equal(game(match.bo)->snakes[0].heading, DIR_UP);
    assert_true(leaps[0] > 1 && leaps[1] < 0.3F);
    end(match);
}

TEST(the_way_to_steer_that_a_player_chose_holds_in_a_room) {
    Match match = begin(ENDLESS, SEAT_HUMAN, 100);
    app_settings(match.ann->app)->two_keys = true;
    pass_to_tick(match, match.ann, 4);
    Direction heading = game(match.ann)->snakes[0].heading;
    press(match.ann, PRESS_RIGHT);
    press(match.ann, PRESS_RIGHT);
    pass_to_tick(match, match.bo, 12);
    assert_int_equal(game(match.bo)->snakes[0].heading, opposite(heading));

    AppOptions options = party_options("Bo", match.link);
    options.has_touch = true;
    options.settings.touch = TOUCH_DPAD;
    party_restart(match.party, 1, options);
    party_pass(match.party, 1000);
    assert_int_equal(view(match.bo)->touch, TOUCH_DPAD);
    end(match);
}

TEST(nobody_can_pause_the_match) {
    Match match = begin(ENDLESS, SEAT_HUMAN, 10);
    pass_to_tick(match, match.ann, 2);
    send(match.ann, (Input){.kind = INPUT_INTERRUPT});
    assert_int_equal(view(match.ann)->layout, LAYOUT_BOARD);
    press(match.ann, 'p');
    assert_contains(view(match.ann)->subtitle, "cannot be paused");
    pass_to_tick(match, match.ann, 10);
    choose(match.ann, "Stay");
    send(match.ann, (Input){.kind = INPUT_HIDE});
    pass_to_tick(match, match.bo, 50);
    assert_string_equal(view(match.bo)->board.names[0], "Ann");
    end(match);
}

TEST(each_round_is_stored_for_its_players_and_a_rematch_needs_both) {
    Match match = begin(ARENA, SEAT_HARD, 30);
    Rig *late = party_add(match.party, party_options("Cy", match.link));
    assert_contains(view(late)->aim, "Watching");
    party_await(match.party, match.bo, "You win the match");
    party_pass(match.party, 1000);
    assert_string_equal(view(match.ann)->title, "Bo wins the match");
    assert_string_equal(view(late)->title, "Bo wins the match");
    assert_int_equal(view(late)->board.wins[1], 3);
    int rounds = stored_count(match.ann->outside);
    assert_true(rounds >= 3);
    assert_int_equal(stored_count(match.bo->outside), rounds);
    assert_int_equal(stored_count(late->outside), 0);

    party_choose(match.party, match.bo, "Share");
    assert_non_null(item_named(match.bo, "Replay link"));
    press(match.bo, PRESS_ESCAPE);

    party_choose(match.party, match.ann, "Rematch");
    assert_non_null(item_named(match.ann, "Waiting for Bo"));
    party_choose(match.party, match.bo, "Rematch");
    assert_int_equal(view(match.ann)->board.countdown, 3);
    assert_int_equal(view(match.ann)->board.wins[1], 0);

    // The first seat is not this player's, so the stored round must not name it so.
    party_restart(match.party, 1, party_options("Bo", NULL));
    for (const char *const *label = (const char *const[]){"More", "Scores", "Recent games", NULL};
         *label; label++)
        choose(match.bo, *label);
    press(match.bo, PRESS_ENTER);
    assert_contains(view(match.bo)->subtitle, "(online)");
    choose(match.bo, "Watch");
    assert_string_equal(view(match.bo)->board.names[0], "Player 1");
    end(match);
}

TEST(a_bad_connection_shows_and_the_seat_comes_back) {
    Match match = begin(ENDLESS, SEAT_HUMAN, 10);
    pass_to_tick(match, match.bo, 2);
    match.party->guests[1].is_offline = true;
    party_pass(match.party, 1500);
    assert_contains(view(match.bo)->aim, "Poor connection");
    assert_string_equal(view(match.ann)->board.names[1], "Bo (away)");
    party_pass(match.party, 3000);
    assert_contains(view(match.bo)->aim, "Reconnecting");
    match.party->guests[1].is_offline = false;
    party_pass(match.party, 1500);
    assert_string_equal(view(match.bo)->aim, view(match.ann)->aim);
    assert_string_equal(view(match.ann)->board.names[1], "Bo");
    end(match);
}

TEST(a_restart_takes_the_seat_back_with_the_rounds_that_it_missed) {
    Match match = begin(ARENA, SEAT_HUMAN, 10);
    match.party->guests[1].is_offline = true;
    party_await(match.party, match.ann, "the round");
    match.party->guests[1].is_offline = false;
    for (int i = 0; i < 2; i++)
        party_restart(match.party, 1, party_options("Bo", match.link));
    party_pass(match.party, 1500);
    assert_string_equal(view(match.bo)->board.names[1], "Bo (you)");
    assert_int_equal(view(match.bo)->layout, LAYOUT_BOARD);
    assert_int_equal(stored_count(match.bo->outside), 1);
    assert_int_equal(stored_score(match.bo->outside, 0).uid,
                     stored_score(match.ann->outside, 0).uid);
    end(match);
}

TEST(a_server_that_stops_is_named_and_finished_rounds_are_kept) {
    Match match = begin(ARENA, SEAT_HARD, 10);
    party_await(match.party, match.ann, "the round");
    party_pass(match.party, 3000);
    press(match.bo, PRESS_ESCAPE);
    hall_close(match.party->hall);
    party_pass(match.party, 100);
    assert_non_null(item_named(match.ann, "The server has stopped"));
    assert_non_null(item_named(match.bo, "The server has stopped"));
    assert_int_equal(stored_count(match.ann->outside), 1);
    choose(match.ann, "Back");
    assert_int_equal(view(match.ann)->layout, LAYOUT_TITLE);
    end(match);
}

// Whatever is pressed, on whatever line, every view can be built.
TEST(players_who_press_anything_break_nothing) {
    static const Key keys[] = {PRESS_UP,    PRESS_LEFT, PRESS_DOWN, PRESS_RIGHT, PRESS_ENTER,
                               PRESS_ENTER, 'p',        'r',        PRESS_ESCAPE};
    for (uint32_t run = 0; run < 12; run++) {
        uint32_t seed = run;
        Match match = begin((Rules){.width = 8, .height = 8, .snakes = 2}, SEAT_EASY, 40);
        for (int step = 0; step < 250; step++) {
            int who = roll(&seed, 2);
            Guest *guest = &match.party->guests[who];
            AppOptions again = party_options("Di", match.link);
            again.in_browser = true;
            int items = view(guest->rig)->item_count;
            if (roll(&seed, 25) == 0 || view(guest->rig)->layout == LAYOUT_TITLE)
                party_restart(match.party, who, again);
            else if (items && roll(&seed, 3) == 0)
                send(guest->rig, (Input){.kind = INPUT_CHOOSE, .index = roll(&seed, items)});
            else
                press(guest->rig, keys[roll(&seed, COUNT_OF(keys))]);
            guest->is_offline = roll(&seed, 20) == 0;
            party_pass(match.party, roll(&seed, 400));
            const View *shown = view(guest->rig);
            assert_true(shown->layout == LAYOUT_MENU ? shown->item_count > 0
                                                     : shown->board.game != NULL);
        }
        end(match);
    }
}

RUN_TESTS(CASE(a_turn_shows_at_once_on_a_slow_line_and_glides_on_the_other_screen),
          CASE(the_way_to_steer_that_a_player_chose_holds_in_a_room),
          CASE(nobody_can_pause_the_match),
          CASE(each_round_is_stored_for_its_players_and_a_rematch_needs_both),
          CASE(a_bad_connection_shows_and_the_seat_comes_back),
          CASE(a_restart_takes_the_seat_back_with_the_rounds_that_it_missed),
          CASE(a_server_that_stops_is_named_and_finished_rounds_are_kept),
          CASE(players_who_press_anything_break_nothing))
