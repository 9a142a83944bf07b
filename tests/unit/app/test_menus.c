// The pickers and the settings.
#include "rig.h"

#include <string.h>

static Rig *open_menu(const char *label) {
    Rig *rig = rig_create();
    rig_restart(rig);
    if (!item_named(rig, label))
        choose(rig, "More");
    choose(rig, label);
    return rig;
}

TEST(one_key_picks_a_mode_at_a_speed) {
    static const int ticks[] = {133, 100, 67};
    for (int i = 0; i < 3; i++) {
        Rig *rig = open_menu("Modes");
        press(rig, PRESS_DOWN);
        press(rig, '1' + i);
        assert_int_equal(game(rig)->rules.mode, MODE_TILES);
        assert_int_equal(game(rig)->tick_ms, ticks[i]);
        rig_destroy(rig);
    }
}

TEST(a_custom_game_is_remembered) {
    Rig *rig = open_menu("Modes");
    static const char *const path[] = {"Custom", "Width", "Tick", "Foods",
                                       "Twists", "Wings", "Dark"};
    for (int i = 0; i < COUNT_OF(path); i++)
        choose(rig, path[i]);
    rig_restart(rig);
    choose(rig, "Modes");
    choose(rig, "Custom");
    choose(rig, "Start");
    const Rules *rules = &game(rig)->rules;
    int got[] = {rules->width, rules->height, rules->tick_ms, rules->foods};
    assert_memory_equal(got, ((int[]){21, 16, 130, 2}), sizeof got);
    assert_int_equal(rules->twists, TWIST_BIT(TWIST_WINGS) | TWIST_BIT(TWIST_DARK));
    rig_destroy(rig);
}

TEST(custom_rules_for_versus_start_a_versus_game) {
    Rig *rig = open_menu("Versus");
    static const char *const path[] = {"Custom rules", "Change the rules", "Width", "Start"};
    for (int i = 0; i < COUNT_OF(path); i++)
        choose(rig, path[i]);
    assert_int_equal(game(rig)->snake_count, 2);
    assert_int_equal(game(rig)->board.width, 21);
    rig_destroy(rig);
}

TEST(a_key_that_is_taken_changes_places) {
    Rig *rig = open_menu("Settings");
    choose(rig, "Keys");
    choose(rig, "Up");
    type(rig, "P");
    assert_int_equal(rig->outside->settings.keys[BIND_UP], 'p');
    assert_int_equal(rig->outside->settings.keys[BIND_PAUSE], 'w');
    rig_start(rig, rig_options(rig, &(Rules){0}));
    type(rig, "pw");
    assert_head_at(rig, 10, 7);
    assert_string_equal(view(rig)->title, "Paused");
    rig_start(rig, rig_options(rig, &(Rules){.snakes = 2}));
    assert_contains(view(rig)->status, "Player 1: PASD");
    rig_destroy(rig);
}

TEST(every_setting_reads_back_what_it_writes) {
    Settings settings = settings_default();
    for (int i = 0; setting_name(i); i++) {
        char before[SETTING_TEXT_SIZE], after[SETTING_TEXT_SIZE];
        Error error;
        setting_write(&settings, setting_name(i), before);
        assert_true(setting_read(&settings, setting_name(i), before, &error));
        assert_false(setting_read(&settings, setting_name(i), "\033[2J", &error));
        assert_contains(error.text, setting_name(i));
        setting_write(&settings, setting_name(i), after);
        assert_string_equal(before, after);
    }
}

TEST(a_server_needs_a_host_and_has_a_limit) {
    static const char *const hostless[] = {"http://", "http:///", "http://?x", "https://#x"};
    Error error;
    for (int i = 0; i < COUNT_OF(hostless); i++)
        assert_false(check_server(hostless[i], &error));
    char url[URL_SIZE + 1] = "http://";
    memset(url + strlen(url), 'a', URL_SIZE - strlen(url));
    assert_false(check_server(url, &error));
    url[URL_SIZE - 1] = '\0';
    assert_true(check_server(url, &error));
}

TEST(a_touch_screen_is_not_told_to_press_a_key) {
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, &(Rules){0});
    options.has_touch = true;
    rig_start(rig, options);
    press(rig, PRESS_UP);
    press(rig, PRESS_ESCAPE);
    assert_string_equal(view(rig)->subtitle, "Paused. The game is kept.");
    rig_destroy(rig);
}

TEST(a_custom_game_keeps_its_own_mode_and_level) {
    Rig *rig = open_menu("Modes");
    choose(rig, "Custom");
    choose(rig, "Level");
    press(rig, PRESS_DOWN);
    press(rig, PRESS_ENTER);
    choose(rig, "Start");
    int tick_ms = game(rig)->rules.tick_ms;
    rig_restart(rig);
    choose(rig, "Modes");
    choose(rig, "Rush");
    rig_restart(rig);
    choose(rig, "Modes");
    choose(rig, "Custom");
    choose(rig, "Start");
    assert_true(game(rig)->rules.has_level);
    assert_int_equal(game(rig)->rules.mode, MODE_CLASSIC);
    assert_int_equal(game(rig)->rules.tick_ms, tick_ms);
    rig_destroy(rig);
}

TEST(a_twist_that_the_mode_has_shows_as_on) {
    Rig *rig = open_menu("Modes");
    choose(rig, "Custom");
    for (int mode = MODE_CLASSIC; mode < MODE_RUSH; mode++)
        choose(rig, "Mode");
    choose(rig, "Twists");
    choose(rig, "Faster");
    assert_true(item_named(rig, "Faster")->on);
    assert_string_equal(view(rig)->notice, "This mode always has it.");
    rig_destroy(rig);
}

TEST(versus_seats_stick_and_play_repeats_the_last_game) {
    Rig *rig = open_menu("Versus");
    choose(rig, "Snake 3");
    rig_restart(rig);
    choose(rig, "Versus");
    choose(rig, "Start");
    assert_int_equal(game(rig)->snake_count, 3);
    rig_restart(rig);
    assert_string_equal(item_named(rig, "Play")->value, "versus");
    choose(rig, "Play");
    assert_int_equal(game(rig)->snake_count, 3);
    rig_destroy(rig);
}

TEST(a_name_can_be_cleared) {
    Rig *rig = open_menu("Settings");
    for (int i = 0; i < 2; i++) {
        choose(rig, "Name");
        press(rig, i == 0 ? 'A' : PRESS_BACKSPACE);
        press(rig, PRESS_ENTER);
        assert_string_equal(rig->outside->settings.name, i == 0 ? "A" : "");
    }
    rig_destroy(rig);
}

TEST(the_focus_is_still_on_an_item_after_going_back_to_it) {
    Rig *rig = rig_create();
    rig_restart(rig);
    choose(rig, "Modes");
    choose(rig, "Time trials");
    choose(rig, "First to 25");
    press(rig, PRESS_UP);
    for (int i = 0; i < 3; i++)
        press(rig, PRESS_ESCAPE);
    assert_string_equal(view(rig)->items[view(rig)->focus].label, "Time trials");
    press(rig, PRESS_ESCAPE);
    assert_string_equal(view(rig)->items[0].label, "Continue");
    assert_string_equal(view(rig)->items[view(rig)->focus].label, "Modes");
    rig_destroy(rig);
}

TEST(a_field_is_emptied_by_one_key) {
    Rig *rig = rig_create();
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Settings");
    choose(rig, "Server");
    type(rig, "wrong");
    press(rig, PRESS_CLEAR);
    type(rig, "http://snake.test");
    press(rig, PRESS_ENTER);
    assert_contains(view(rig)->items[view(rig)->focus].value, "http://snake.test");
    rig_destroy(rig);
}

RUN_TESTS(CASE(a_field_is_emptied_by_one_key),
          CASE(the_focus_is_still_on_an_item_after_going_back_to_it),
          CASE(one_key_picks_a_mode_at_a_speed), CASE(a_custom_game_is_remembered),
          CASE(custom_rules_for_versus_start_a_versus_game),
          CASE(a_key_that_is_taken_changes_places), CASE(every_setting_reads_back_what_it_writes),
          CASE(a_server_needs_a_host_and_has_a_limit),
          CASE(a_touch_screen_is_not_told_to_press_a_key),
          CASE(a_custom_game_keeps_its_own_mode_and_level),
          CASE(a_twist_that_the_mode_has_shows_as_on),
          CASE(versus_seats_stick_and_play_repeats_the_last_game), CASE(a_name_can_be_cleared))
