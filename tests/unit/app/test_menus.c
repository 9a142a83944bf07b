// The pickers, the settings and the editor.
#include "rig.h"

#include "formats/level_file.h"

#include <string.h>

static Rig *open_menu(const char *label) {
    Rig *rig = rig_create();
    rig_start(rig, rig_options(rig, NULL));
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
    static const char *const path[] = {"Custom", "Width", "Tick", "Foods", "Wings", "Dark"};
    for (int i = 0; i < COUNT_OF(path); i++)
        choose(rig, path[i]);
    rig_start(rig, rig_options(rig, NULL));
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
    type(rig, "qP");
    assert_int_equal(rig->settings.keys[BIND_UP], 'p');
    assert_int_equal(rig->settings.keys[BIND_PAUSE], 'w');
    rig_start(rig, rig_options(rig, &(Rules){0}));
    type(rig, "pw");
    assert_head_at(rig, 10, 7);
    assert_string_equal(view(rig)->title, "Paused");
    rig_start(rig, rig_options(rig, &(Rules){.snakes = 2}));
    assert_contains(view(rig)->status, "2: PASD");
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

TEST(the_autopilot_gets_the_credit_for_its_game) {
    Rig *rig = rig_create();
    rig_start(rig, rig_options(rig, &(Rules){.width = 4, .height = 4}));
    press(rig, 't');
    finish(rig);
    assert_string_equal(view(rig)->title, "Board complete");
    assert_contains(view(rig)->subtitle, "The autopilot filled the board.");
    rig_destroy(rig);
}

static Rig *open_editor(void) {
    Rig *rig = open_menu("Levels");
    choose(rig, "Make a level");
    return rig;
}

static void click(Rig *rig, InputKind kind, int x, int y) {
    send(rig, (Input){.kind = kind, .at = {x, y}});
}

static Level saved_level(const Rig *rig) {
    Level level;
    Error error;
    assert_true(level_read(&level, rig->level, strlen(rig->level), NULL, &error));
    return level;
}

TEST(the_editor_warns_of_floor_that_is_cut_off) {
    Rig *rig = open_editor();
    click(rig, INPUT_PRESS, 21, 0);
    click(rig, INPUT_DRAG, 21, 99);
    assert_string_equal(view(rig)->status, "32 cells of floor cannot be reached");
    press(rig, '3');
    click(rig, INPUT_PRESS, 22, 5);
    type(rig, "v");
    assert_null(rig->level);
    click(rig, INPUT_PRESS, 9, 2);
    assert_string_equal(view(rig)->status, "");
    type(rig, "vuuuv");
    assert_int_equal(saved_level(rig).warp_count, 0);
    assert_int_equal(game(rig)->board.tiles[21].ground, PIECE_NONE);
    assert_int_equal(rig->levels_made, 1);
    rig_destroy(rig);
}

TEST(another_tool_lifts_the_brush) {
    Rig *rig = open_editor();
    type(rig, "bd4dv");
    Level level = saved_level(rig);
    assert_true(level_has_wall(&level, (Point){13, 8}));
    assert_false(level_has_wall(&level, (Point){14, 8}));
    rig_destroy(rig);
}

TEST(a_level_is_tried_at_once_and_nothing_is_stored) {
    Rig *rig = open_editor();
    type(rig, " td");
    finish(rig);
    assert_head_at(rig, 11, 8);
    choose(rig, "Back to the editor");
    assert_int_equal(view(rig)->board.cursor, 8 * 24 + 12);
    assert_int_equal(rig->score_count, 0);
    rig_destroy(rig);
}

TEST(unsaved_work_is_never_dropped_without_asking) {
    Rig *rig = open_editor();
    type(rig, " t");
    send(rig, (Input){.kind = INPUT_CLOSE});
    assert_string_equal(view(rig)->title, "Save the level?");
    rig->disk_fails = true;
    choose(rig, "Save");
    assert_false(app_is_done(rig->app));
    rig->disk_fails = false;
    choose(rig, "Save");
    assert_true(app_is_done(rig->app));
    Level level = saved_level(rig);
    assert_true(level_has_wall(&level, (Point){12, 8}));
    rig_destroy(rig);
}

TEST(unfinished_work_is_rescued_when_there_is_no_asking) {
    Rig *rig = open_editor();
    click(rig, INPUT_PRESS, 4, 8);
    send(rig, (Input){.kind = INPUT_KEEP});
    press(rig, '3');
    click(rig, INPUT_PRESS, 1, 1);
    send(rig, (Input){.kind = INPUT_TERMINATE});
    Level level = saved_level(rig);
    assert_string_equal(level.name, "Recovered My level");
    assert_true(level_has_wall(&level, (Point){4, 8}));
    assert_int_equal(rig->levels_made, 1);
    rig_destroy(rig);
}

RUN_TESTS(CASE(one_key_picks_a_mode_at_a_speed), CASE(a_custom_game_is_remembered),
          CASE(custom_rules_for_versus_start_a_versus_game), CASE(another_tool_lifts_the_brush),
          CASE(a_key_that_is_taken_changes_places), CASE(every_setting_reads_back_what_it_writes),
          CASE(a_server_needs_a_host_and_has_a_limit),
          CASE(a_touch_screen_is_not_told_to_press_a_key),
          CASE(the_autopilot_gets_the_credit_for_its_game),
          CASE(the_editor_warns_of_floor_that_is_cut_off),
          CASE(a_level_is_tried_at_once_and_nothing_is_stored),
          CASE(unsaved_work_is_never_dropped_without_asking),
          CASE(unfinished_work_is_rescued_when_there_is_no_asking))
