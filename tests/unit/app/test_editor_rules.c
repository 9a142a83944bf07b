// A level's own rules in the editor, and trying them.
#include "drawing.h"

#include "formats/campaign.h"
#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

static void open_rules(Rig *rig) {
    use(rig, "Menu");
    choose(rig, "Rules");
}

static void step(Rig *rig, const char *label, int by) {
    const ViewItem *item = item_named(rig, label);
    assert_non_null(item);
    send(rig, (Input){.kind = INPUT_CHOOSE, .index = (int)(item - view(rig)->items), .step = by});
}

static void answer(Rig *rig, const char *label, const char *text) {
    choose(rig, label);
    send(rig, (Input){.kind = INPUT_TEXT, .text = text});
    press(rig, PRESS_ENTER);
}

// Saves it, and returns the file.
static const char *save(Rig *rig) {
    while (!view(rig)->easel)
        press(rig, PRESS_ESCAPE);
    use(rig, "Save");
    if (view(rig)->typing)
        press(rig, PRESS_ENTER);
    assert_contains(view(rig)->notice, "Saved");
    return rig->outside->levels.texts[0];
}

TEST(everything_in_version_2_can_be_set_and_unset) {
    Rig *rig = open_editor_on(NULL);
    open_rules(rig);
    step(rig, "Task", -1);
    assert_string_equal(item_named(rig, "Task")->value, "fill the board");
    step(rig, "Task", -1);
    step(rig, "Rival 1", 1);
    step(rig, "Rival 2", 1);
    assert_non_null(item_named(rig, "Each rival needs a start"));
    step(rig, "Tick", -1);
    step(rig, "Tick", -1);
    step(rig, "Foods", 1);
    step(rig, "Foods", 1);
    answer(rig, "Seed", "42");
    answer(rig, "Gold", "12,5");
    answer(rig, "Silver", "20 s");
    answer(rig, "Hint", "Mind the gap");
    choose(rig, "Twists");
    choose(rig, "Dark");
    for (int i = 0; i < 3; i++)
        press(rig, PRESS_ESCAPE);
    type(rig, "2f sf ");
    assert_contains(save(rig), "version: 2\nname: My level\ngoal: 10\ntwist: dark\nspeed: 120\n"
                               "foods: 2\nrivals: hard easy\nseed: 42\ngold: 12.5\nsilver: 20\n"
                               "hint: Mind the gap\n");
    use(rig, "Try");
    assert_int_equal(game(rig)->snake_count, 3);
    assert_int_equal(game(rig)->seed, 42);
    assert_int_equal(game(rig)->tick_ms, 120);
    press(rig, PRESS_ESCAPE);
    if (!view(rig)->easel)
        choose(rig, "Back to the editor");

    open_rules(rig);
    for (int i = 0; i < 2; i++) {
        step(rig, "Task", 1);
        step(rig, "Tick", 1);
        step(rig, "Foods", -1);
    }
    for (const char *const *label = (const char *const[]){"Seed", "Gold", "Silver", "Hint", NULL};
         *label; label++)
        answer(rig, *label, "");
    choose(rig, "Twists");
    choose(rig, "Dark");
    assert_contains(save(rig), "version: 1\nname: My level\ngoal: 10\n\n");
    rig_destroy(rig);
}

TEST(placed_food_is_the_task_only_when_that_is_chosen) {
    Rig *rig = open_editor_on(NULL);
    use(rig, "Food");
    tap(rig, 6, 8);
    assert_int_equal(level_task(drawn(rig)), TASK_EAT);
    tap(rig, 6, 8);
    assert_contains(save(rig), "version: 1");
    drag(rig, 6, 8, 7, 8);
    open_rules(rig);
    step(rig, "Task", 1);
    assert_string_equal(item_named(rig, "Task")->value, "collect");
    save(rig);
    type(rig, "td");
    finish(rig);
    choose(rig, "Back to the editor");
    open_rules(rig);
    assert_string_equal(view(rig)->subtitle, "Your last try took 0.37 s.");
    step(rig, "Task", 1);
    step(rig, "Time", 1);
    assert_contains(save(rig), "foods: 1\nsurvive: 65\n");
    rig_destroy(rig);
}

TEST(a_bad_answer_is_refused_and_changes_nothing) {
    Rig *rig = open_editor_on("gold: 5\n>...\n....\n....\n....\n");
    open_rules(rig);
    answer(rig, "Gold", "soon");
    assert_contains(view(rig)->notice, "not a time");
    assert_contains(save(rig), "gold: 5\n");
    rig_destroy(rig);
}

TEST(a_try_runs_at_the_pace_that_the_level_is_played_at) {
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, NULL);
    options.opening = OPEN_EDITOR;
    options.settings.pace = PACE_COUNT - 1;
    rig_start(rig, options);
    use(rig, "Try");
    assert_int_equal(game(rig)->tick_ms, 83);
    rig_destroy(rig);
}

TEST(a_copy_of_any_stage_loses_nothing) {
    for (int i = 0; i < campaign_count(); i++) {
        Level stage;
        campaign_level(&stage, i);
        char *text = level_write(&stage);
        Rig *rig = open_editor_on(text);
        free(text);
        // Every screen of the editor has had its hands on it.
        open_rules(rig);
        choose(rig, "Twists");
        const char *saved = save(rig);
        stage.medals = level_medal_times(&stage);
        text_clean(stage.hint, sizeof stage.hint, level_hint(&stage));
        text = level_write(&stage);
        assert_string_equal(saved, text);
        free(text);
        rig_destroy(rig);
    }
}

TEST(help_names_every_button) {
    Rig *rig = open_editor_on(NULL);
    for (Key tool = '1'; tool <= '3'; tool++) {
        press(rig, tool);
        for (int i = 0; i < view(rig)->easel->button_count; i++) {
            char *label = text_copy(view(rig)->easel->buttons[i].label);
            press(rig, '?');
            assert_non_null(item_named(rig, label));
            press(rig, PRESS_ESCAPE);
            free(label);
        }
    }
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Help");
    choose(rig, "The level editor");
    assert_non_null(item_named(rig, "Rectangle"));
    rig_destroy(rig);
}

RUN_TESTS(CASE(everything_in_version_2_can_be_set_and_unset),
          CASE(placed_food_is_the_task_only_when_that_is_chosen),
          CASE(a_bad_answer_is_refused_and_changes_nothing),
          CASE(a_try_runs_at_the_pace_that_the_level_is_played_at),
          CASE(a_copy_of_any_stage_loses_nothing), CASE(help_names_every_button))
