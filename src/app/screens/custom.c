// A game with the player's own size, speed, food and twists.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "formats/campaign.h"

static bool suits(int twist, bool is_versus) {
    return !twists_any(TWIST_BIT(twist), is_versus ? TRAIT_SOLO_ONLY : TRAIT_VERSUS_ONLY);
}

static bool mode_suits(int mode, bool is_versus) {
    return is_versus || !mode_get((ModeId)mode)->is_for_versus;
}

Rules custom_rules(App *app, bool is_versus) {
    const Settings *settings = app_settings(app);
    int mode = settings->custom.mode ? settings->custom.mode - 1 : settings->mode;
    Rules rules = {.mode = mode_suits(mode, is_versus) ? (ModeId)mode : MODE_CLASSIC,
                   .width = settings->custom.width,
                   .height = settings->custom.height,
                   .tick_ms = settings->custom.tick_ms,
                   .foods = settings->custom.foods,
                   .goal = settings->custom.goal,
                   .has_level = settings->custom.level > 0};
    for (int id = 0; id < TWIST_COUNT; id++)
        rules.twists |= suits(id, is_versus) ? settings->custom.twists & TWIST_BIT(id) : 0;
    if (rules.has_level)
        campaign_level(&rules.level, settings->custom.level - 1);
    return rules;
}

static void run_board(App *app, Ui *ui, const Rules *rules) {

    const char *name = rules->has_level ? ui_format(ui, "%s", rules->level.name) : tr("none");
    int step = ui_choice(ui, tr("Level"), name, tr("A level of the campaign, or an open field."));
    if (step) {
        int *level = &app_settings(app)->custom.level;
        *level = cycled(*level, step, campaign_count() + 1);
        app_save_setting(app, "custom_level");
    }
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

static void toggle_twist(App *app, const Rules *rules, int id) {
    TwistSet clashing = rules->twists & twists_refused_by(TWIST_BIT(id));
    for (int other = 0; other < TWIST_COUNT && !twists_have(rules->twists, id); other++) {
        if (twists_have(clashing, other)) {
            app_notify(app, tr("It cannot go with %s"), twist_label(other));
            return;
        }
    }
    app_settings(app)->custom.twists ^= TWIST_BIT(id);
    app_save_setting(app, "custom_twists");
}

static void run_twists(App *app, Ui *ui, const Rules *rules, bool is_versus) {
    TwistSet of_mode = mode_get(rules->mode)->twists;
    TwistSet of_level = rules->has_level && rules->level.wrap ? TWIST_BIT(TWIST_WRAP) : 0;
    ui_heading(ui, tr("Twists"));
    for (int id = 0; id < TWIST_COUNT; id++) {
        bool on = twists_have(rules->twists, id);
        const char *fixed = twists_have(of_mode, id)    ? tr("This mode always has it.")
                            : twists_have(of_level, id) ? tr("This level always has it.")
                                                        : NULL;
        if (!suits(id, is_versus) ||
            !ui_toggle(ui, ui_capital(ui, twist_label(id)), &on,
                       fixed ? then_text(ui, twist_help(id), fixed) : twist_help(id)))
            continue;
        if (fixed)
            app_notify(app, "%s", fixed);
        else
            toggle_twist(app, rules, id);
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

static void reset(App *app) {
    int mode = app_settings(app)->custom.mode;
    app_settings(app)->custom = settings_default().custom;
    app_settings(app)->custom.mode = mode;
    for (const char *const *name = CELLS("custom_level", "custom_size", "custom_speed",
                                         "custom_foods", "custom_goal", "custom_twists");
         *name; name++)
        app_save_setting(app, *name);
}

static void run(App *app, Ui *ui) {
    Settings *settings = app_settings(app);
    bool is_versus = app_has_open(app, &versus_screen);
    Rules rules = custom_rules(app, is_versus);
    rules_settle(&rules);
    ui_title(ui, tr("Custom game"), "");
    if (ui_button(ui, tr("Start"),
                  is_versus ? tr("versus") : best_text(ui, records_best_under(app, &rules)),
                  tr("Each set of rules has its own scores.")) ||
        ui_key(ui, app_bindings(app)->of[BIND_PAUSE], tr("start"))) {
        if (is_versus)
            versus_start(app);
        else
            play_start(app, &(Launch){.rules = &rules});
    }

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
    run_twists(app, ui, &rules, is_versus);
    if (ui_button(ui, tr("Reset"), "", tr("Back to the mode's own rules.")))
        reset(app);
}

const Screen custom_screen = {.layout = LAYOUT_MENU, .run = run};
