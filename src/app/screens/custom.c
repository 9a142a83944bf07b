// The rules of the custom game. Its twists and its level have pickers of their own.
#include "app/screens/custom_game.h"
#include "app/screens/wording.h"

static void run_board(App *app, Ui *ui, const Rules *rules) {
    const char *name = rules->has_level ? level_title(ui, &rules->level) : tr("none");
    if (ui_button(ui, tr("Level"), name, tr("A board of the campaign, or an open field.")))
        app_open(app, &boards_screen);
    if (rules->has_level)
        return;
    int wider = ui_choice(ui, tr("Width"), number_text(ui, rules->width), tr("4 to 256 cells."));
    int higher = ui_choice(ui, tr("Height"), number_text(ui, rules->height), tr("4 to 256 cells."));
    if (wider || higher) {
        app_settings(app)->custom.width = stepped(rules->width, wider, MIN_SIDE, MAX_SIDE, 1);
        app_settings(app)->custom.height = stepped(rules->height, higher, MIN_SIDE, MAX_SIDE, 1);
        app_save_setting(app, "custom_size");
    }
}

static void run_goal(App *app, Ui *ui, const Rules *rules, bool is_versus) {
    int goal = rules_goal(rules);
    int step = ui_choice(ui, tr("Goal"), goal ? foods_text(ui, goal) : tr("none"),
                         is_versus ? tr("The first to eat that many takes the round.")
                                   : tr("Eat that many to win. The quickest game is the best."));
    if (step) {
        app_settings(app)->custom.goal = stepped(goal, step, 0, MAX_GOAL, 5);
        app_save_setting(app, "custom_goal");
    }
}

static void run(App *app, Ui *ui) {
    Settings *settings = app_settings(app);
    bool is_versus = custom_is_versus(app);
    Rules rules = custom_rules(app, is_versus);
    rules_settle(&rules);
    ui_title(ui, tr("Custom game"), "");
    if (ui_button(ui, custom_start_label(app),
                  is_versus ? tr("versus") : best_text(ui, records_best_under(app, &rules)),
                  tr("Each set of rules has its own scores.")) ||
        ui_key(ui, app_bindings(app)->of[BIND_PAUSE], tr("start")))
        custom_start(app);
    if (ui_button(ui, tr("Twists"), twists_text(ui, rules.twists),
                  tr("Portals, mines, mirrors and more.")))
        app_open(app, &twists_screen);

    int step =
        ui_choice(ui, tr("Mode"), tr(mode_get(rules.mode)->label), tr(mode_get(rules.mode)->help));
    if (step) {
        int mode = cycled((int)rules.mode, step, MODE_COUNT);
        while (!mode_suits(mode, is_versus))
            mode = cycled(mode, step, MODE_COUNT);
        settings->custom.mode = 1 + mode;
        app_save_setting(app, "custom_mode");
    }
    run_board(app, ui, &rules);
    step = ui_choice(ui, tr("Tick"), ui_format(ui, tr("%d ms"), rules.tick_ms),
                     tr("Shorter is faster."));
    if (step) {
        settings->custom.tick_ms = stepped(rules.tick_ms, step, MIN_TICK_MS, MAX_TICK_MS, 5);
        app_save_setting(app, "custom_speed");
    }
    step = ui_choice(ui, tr("Foods"), number_text(ui, rules.foods), tr("On the board at once."));
    if (step) {
        settings->custom.foods = stepped(rules.foods, step, 1, MAX_FOODS, 1);
        app_save_setting(app, "custom_foods");
    }
    run_goal(app, ui, &rules, is_versus);
    if (ui_button(ui, tr("Reset"), "", tr("Back to the mode's own rules.")))
        custom_set(app, (CustomGame){.mode = settings->custom.mode});
}

const Screen custom_screen = {.layout = LAYOUT_MENU, .run = run};
