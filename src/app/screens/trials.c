// Time trials: the quickest way to so many foods, or to a full board.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/services/best_run.h"
#include "app/services/gallery.h"

static bool is_custom(App *app) {
    return app_settings(app)->trials.rules == solo_mode_count();
}

// Not settled.
static Rules trial_rules(App *app, int goal) {
    Rules rules = is_custom(app) ? custom_rules(app, false)
                                 : paced_rules(app, solo_mode(app_settings(app)->trials.rules));
    rules.goal = goal;
    return rules;
}

static const char *best_note(Ui *ui, const Score *best) {
    return best && score_is_a_time(best) ? best_text(ui, best) : tr("no time yet");
}

static void run_goal(App *app, Ui *ui, int goal) {
    Rules rules = trial_rules(app, goal);
    rules_settle(&rules);
    bool fills = goal == GOAL_WHOLE_BOARD;
    if (!fills && goal >= rules.width * rules.height)
        return;
    char table[TABLE_KEY_SIZE];
    table_key(table, &rules, false);
    bool is_ranked = !twists_any(rules.twists, TRAIT_NEVER_KILLS);
    if (ui_button(
            ui,
            fills ? tr("Whole board")
                  : ui_format(ui, tr_count("First to %d food", "First to %d foods", goal), goal),
            is_ranked ? best_note(ui, records_best(app, table)) : tr("not ranked"),
            fills ? tr("Fill it as quickly as you can.") : tr("Eat them as quickly as you can.")))
        play_start(app, &(Launch){.rules = &rules});
    // Some modes start at once, and their ghost should be ready.
    if (ui_is_focused(ui))
        best_run(app, table);
}

static void run_rules(App *app, Ui *ui) {
    Settings *settings = app_settings(app);
    int step = ui_choice(ui, tr("Rules"),
                         is_custom(app) ? tr("custom")
                                        : tr(mode_get(solo_mode(settings->trials.rules))->label),
                         tr("Each has its own times."));
    if (step) {
        settings->trials.rules = cycled(settings->trials.rules, step, solo_mode_count() + 1);
        app_save_setting(app, "trial_rules");
    }
    if (!is_custom(app))
        pace_choice(app, ui);
    else if (ui_button(ui, tr("Change the custom game"), "", tr("Size, speed, food and twists.")))
        app_open(app, &custom_screen);
}

static void run(App *app, Ui *ui) {
    Score like = {0};
    Rules rules = trial_rules(app, 0);
    rules_settle(&rules);
    table_key(like.table, &rules, false);
    if (rules.has_level)
        text_clean(like.level_name, sizeof like.level_name, rules.level.name);
    ui_title(ui, tr("Time trials"), ui_capital(ui, table_text(ui, &like)));
    for (int split = 0; split < SPLIT_COUNT; split++)
        run_goal(app, ui, split_foods(split));
    run_goal(app, ui, GOAL_WHOLE_BOARD);
    run_rules(app, ui);
    if (ui_toggle(ui, tr("Ghost"), &app_settings(app)->trials.ghost,
                  tr("Race your best, with the same food.")))
        app_save_setting(app, "ghost");
}

static const Screen trials_screen = {.layout = LAYOUT_MENU, .run = run};

void trials_button(App *app, Ui *ui) {
    if (ui_button(ui, tr("Time trials"), "", tr("25, 50 or 100 foods against the clock.")))
        app_open(app, &trials_screen);
    gallery_show(app, ui, (Subject){.rules = &(Rules){.foods = 8}, .look = look_get(LOOK_DARK)});
}
