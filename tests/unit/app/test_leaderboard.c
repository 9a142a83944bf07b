// Sending under a name, and waiting for the leaderboard. tests/e2e browses a real one.
#include "rig.h"

static void go(Rig *rig, const char *const labels[]) {
    for (; *labels; labels++)
        choose(rig, *labels);
}

#define GO(rig, ...) go(rig, (const char *const[]){__VA_ARGS__, NULL})

static void set_name(Rig *rig, const char *name) {
    text_clean(rig->outside->settings.name, NAME_SIZE, name);
}

static Rig *finish_as(const char *name) {
    Rig *rig = rig_create();
    text_clean(rig->outside->settings.server, URL_SIZE, "http://localhost:1");
    set_name(rig, name);
    rig_start(rig, rig_options(rig, &FEAST));
    play_out(rig, PRESS_RIGHT);
    return rig;
}

static void open_stored_game(Rig *rig) {
    rig_restart(rig);
    GO(rig, "More", "Scores", "Recent games", "classic");
}

static void answer(Rig *rig, const char *text) {
    send(rig, (Input){.kind = INPUT_TEXT, .text = text});
    press(rig, PRESS_ENTER);
}

TEST(send_shows_and_uses_the_present_name_and_is_remembered_for_that_server) {
    Rig *rig = finish_as("Ann");
    set_name(rig, "Bo");
    open_stored_game(rig);
    assert_string_equal(item_named(rig, "Send to")->value, "as Bo");
    choose(rig, "Send to");
    assert_string_equal(rig->outside->submitted_as, "Bo");

    open_stored_game(rig);
    assert_string_equal(item_named(rig, "Leaderboard")->value, "sent");
    assert_int_equal(rig->outside->submissions, 1);
    text_clean(rig->outside->settings.server, URL_SIZE, "http://localhost:2");
    open_stored_game(rig);
    assert_non_null(item_named(rig, "Send to"));
    rig_destroy(rig);
}

TEST(a_game_that_waits_goes_under_the_name_that_was_shown) {
    Rig *rig = finish_as("Ann");
    set_name(rig, "Bo");
    rig->outside->server_is_down = true;
    open_stored_game(rig);
    choose(rig, "Send to");
    set_name(rig, "Cy");
    rig->outside->server_is_down = false;
    rig_restart(rig);
    assert_string_equal(rig->outside->submitted_as, "Bo");
    rig_destroy(rig);
}

TEST(a_refused_or_hidden_name_is_asked_for_again) {
    Rig *rig = finish_as("Ann\u200b");
    rig->outside->server_refuses = true;
    choose(rig, "Send to");
    press(rig, PRESS_ENTER);
    assert_contains(view(rig)->notice, "U+200B");
    answer(rig, "Ann");
    assert_contains(view(rig)->notice, "someone holds the name");
    rig->outside->server_refuses = false;
    choose(rig, "Send to");
    answer(rig, "Annie");
    assert_string_equal(rig->outside->submitted_as, "Annie");
    rig_destroy(rig);
}

TEST(the_list_shows_that_it_waits_and_can_be_tried_again) {
    Rig *rig = finish_as("Ann");
    rig_restart(rig);
    GO(rig, "More", "Scores");
    rig->stalls = rig->outside->server_is_down = true;
    choose(rig, "Leaderboard");
    assert_string_equal(view(rig)->subtitle, "Asking the server...");
    assert_true(app_next_wake(rig->app) == rig->now + MILLISECONDS(1000));
    pass(rig, 3000);
    assert_string_equal(view(rig)->subtitle, "Asking the server... 3 s");
    rig->stalls = false;
    pass(rig, 1);
    assert_non_null(item_named(rig, "It is broken"));
    assert_true(app_next_wake(rig->app) == TIME_NEVER);
    rig->outside->server_is_down = false;
    choose(rig, "Try again");
    assert_string_equal(item_named(rig, "1")->cells[1], "Top");
    assert_null(item_named(rig, "Try again"));
    GO(rig, "Table", "rush");
    assert_string_equal(item_named(rig, "Table")->value, "rush");
    rig_destroy(rig);
}

TEST(the_list_is_fetched_again_once_a_waiting_game_has_gone) {
    Rig *rig = finish_as("Ann");
    rig->outside->server_is_down = true;
    GO(rig, "Send to", "Leaderboard");
    assert_null(item_named(rig, "1"));
    rig->outside->server_is_down = false;
    pass(rig, 60 * 1000);
    assert_non_null(item_named(rig, "1"));
    rig_destroy(rig);
}

TEST(a_secret_is_read_as_people_copy_it) {
    Rig *rig = finish_as("Ann");
    rig_restart(rig);
    GO(rig, "More", "Settings", "Your secret", "0123");
    assert_string_equal(rig->outside->clipboard, "0123 4567 89ab cdef 0123 4567");
    choose(rig, "Enter another");
    static const char *const wrong[] = {"", "ffff", "ffff ffff ffff ffff ffff fffg",
                                        "ffff ffff ffff ffff ffff ffff f"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        answer(rig, wrong[i]);
        assert_contains(view(rig)->notice, "24 characters");
    }
    answer(rig, " FFFF-eeee\u00a0OOoo 1111 2222 3333 ");
    assert_string_equal(rig->outside->secret, "ffffeeee0000111122223333");
    assert_non_null(item_named(rig, "ffff eeee 0000"));
    rig_destroy(rig);
}

RUN_TESTS(CASE(send_shows_and_uses_the_present_name_and_is_remembered_for_that_server),
          CASE(a_game_that_waits_goes_under_the_name_that_was_shown),
          CASE(a_refused_or_hidden_name_is_asked_for_again),
          CASE(the_list_shows_that_it_waits_and_can_be_tried_again),
          CASE(the_list_is_fetched_again_once_a_waiting_game_has_gone),
          CASE(a_secret_is_read_as_people_copy_it))
