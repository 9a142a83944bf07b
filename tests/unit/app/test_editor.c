// The editor, its drafts, and the player's own levels.
#include "rig.h"

#include "formats/campaign.h"
#include "formats/level_file.h"

#include <string.h>

static Rig *open_editor(void) {
    Rig *rig = rig_create();
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Levels");
    choose(rig, "Make a level");
    return rig;
}

static void click(Rig *rig, InputKind kind, int x, int y) {
    send(rig, (Input){.kind = kind, .at = {x, y}});
}

static Level saved_level(const Rig *rig) {
    Level level;
    Error error;
    assert_true(rig->outside->levels.count > 0);
    const char *text = rig->outside->levels.texts[0];
    assert_true(level_read(&level, text, strlen(text), NULL, &error));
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
    assert_contains(view(rig)->notice, "Cannot save it yet");
    click(rig, INPUT_PRESS, 9, 2);
    assert_null(strstr(view(rig)->status, "cannot be reached"));
    press(rig, 'v');
    press(rig, PRESS_ENTER);
    type(rig, "uuuv");
    assert_int_equal(saved_level(rig).warp_count, 0);
    assert_int_equal(game(rig)->board.tiles[21].ground, PIECE_NONE);
    assert_int_equal(rig->outside->levels_made, 1);
    rig_destroy(rig);
}

TEST(another_tool_lifts_the_brush) {
    Rig *rig = open_editor();
    type(rig, "bd4dv");
    press(rig, PRESS_ENTER);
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
    assert_int_equal(stored_count(rig->outside), 0);
    rig_destroy(rig);
}

TEST(unsaved_work_is_never_dropped_without_asking) {
    Rig *rig = open_editor();
    type(rig, " t");
    send(rig, (Input){.kind = INPUT_CLOSE});
    assert_string_equal(view(rig)->title, "Save the level?");
    rig->outside->disk_fails = true;
    choose(rig, "Save");
    press(rig, PRESS_ENTER);
    assert_false(app_is_done(rig->app));
    rig->outside->disk_fails = false;
    choose(rig, "Save");
    press(rig, PRESS_ENTER);
    assert_true(app_is_done(rig->app));
    Level level = saved_level(rig);
    assert_true(level_has_wall(&level, (Point){12, 8}));
    rig_destroy(rig);
}

static int draft_count(const Rig *rig) {
    return folder_count(&rig->outside->notes, "draft-");
}

TEST(one_draft_is_kept_offered_and_dropped_once_settled) {
    static const char *const answers[] = {"Save", "Discard"};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        Rig *rig = open_editor();
        click(rig, INPUT_PRESS, 4, 8);
        send(rig, (Input){.kind = INPUT_KEEP});
        click(rig, INPUT_PRESS, 5, 8);
        pass(rig, 2500);
        assert_int_equal(draft_count(rig), 1);

        rig_restart(rig);
        choose(rig, "Continue");
        choose(rig, "Go on with");
        assert_int_not_equal(game(rig)->board.tiles[8 * 24 + 5].ground, PIECE_NONE);
        send(rig, (Input){.kind = INPUT_CLOSE});
        choose(rig, answers[i]);
        if (i == 0)
            press(rig, PRESS_ENTER);
        assert_int_equal(draft_count(rig), 0);
        assert_int_equal(rig->outside->levels.count, i == 0);
        rig_destroy(rig);
    }
}

TEST(a_draft_that_cannot_be_opened_says_why_and_can_be_deleted) {
    Rig *rig = rig_create();
    folder_put(&rig->outside->notes, "draft-1", "snake draft: 1\nname: Ma");
    rig_restart(rig);
    choose(rig, "Continue");
    choose(rig, "A draft");
    assert_non_null(strstr(view(rig)->subtitle, "cut short"));
    assert_int_equal(draft_count(rig), 1);
    choose(rig, "Delete");
    assert_int_equal(draft_count(rig), 0);
    rig_destroy(rig);
}

static Rig *with_a_level(void) {
    Rig *rig = open_editor();
    type(rig, " v");
    assert_string_equal(view(rig)->title, "Name the level");
    send(rig, (Input){.kind = INPUT_TEXT, .text = "Maze"});
    press(rig, PRESS_ENTER);
    assert_string_equal(saved_level(rig).name, "Maze");
    return rig;
}

static void manage(Rig *rig, const char *name) {
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Levels");
    choose(rig, "Manage your levels");
    choose(rig, name);
}

TEST(a_level_is_renamed_duplicated_and_deleted) {
    Rig *rig = with_a_level();
    manage(rig, "Maze");
    choose(rig, "Rename");
    type(rig, "!");
    press(rig, PRESS_ENTER);
    choose(rig, "Maze!");
    choose(rig, "Duplicate");
    choose(rig, "Maze!");
    choose(rig, "Delete");
    assert_int_equal(rig->outside->levels.count, 2);
    choose(rig, "Delete");
    assert_int_equal(view(rig)->item_count, 1);
    assert_string_equal(saved_level(rig).name, "Maze! copy");
    rig_destroy(rig);
}

TEST(a_save_never_undoes_another_copy_s) {
    Rig *one = with_a_level(), *other = rig_beside(one);
    manage(other, "Maze");
    choose(other, "Edit");
    click(other, INPUT_PRESS, 1, 1);
    press(other, 'v');
    click(one, INPUT_PRESS, 2, 2);
    press(one, 'v');
    assert_contains(view(one)->notice, "another window");
    Level level = saved_level(one);
    assert_true(level_has_wall(&level, (Point){1, 1}));
    assert_int_equal(one->outside->levels.count, 2);
    rig_destroy(other);
    rig_destroy(one);
}

TEST(a_level_from_a_link_can_be_kept_once) {
    Rules rules = {.has_level = true};
    campaign_level(&rules.level, 0);
    rules.level.goal++;
    Rig *rig = rig_play(rules);
    play_out(rig, PRESS_UP);
    choose(rig, "Keep this level");
    assert_int_equal(saved_level(rig).goal, rules.level.goal);
    assert_null(item_named(rig, "Keep this level"));
    rig_destroy(rig);
}

TEST(the_title_does_not_offer_a_level_that_is_deleted) {
    Rig *rig = with_a_level();
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Levels");
    choose(rig, "Maze");
    play_out(rig, PRESS_UP);
    rig_restart(rig);
    assert_string_equal(item_named(rig, "Play")->value, "Maze");
    manage(rig, "Maze");
    choose(rig, "Delete");
    choose(rig, "Delete");
    rig_restart(rig);
    assert_string_equal(item_named(rig, "Play")->value, "classic");
    rig_destroy(rig);
}

RUN_TESTS(CASE(the_title_does_not_offer_a_level_that_is_deleted),
          CASE(the_editor_warns_of_floor_that_is_cut_off), CASE(another_tool_lifts_the_brush),
          CASE(a_level_is_tried_at_once_and_nothing_is_stored),
          CASE(unsaved_work_is_never_dropped_without_asking),
          CASE(one_draft_is_kept_offered_and_dropped_once_settled),
          CASE(a_draft_that_cannot_be_opened_says_why_and_can_be_deleted),
          CASE(a_level_is_renamed_duplicated_and_deleted), CASE(a_save_never_undoes_another_copy_s),
          CASE(a_level_from_a_link_can_be_kept_once))
