// A game with the player's own size, speed, food and twists.
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/session.h"
#include "formats/campaign.h"

Rules custom_rules(const App *app) {
    const Settings *settings = &app->settings;
    Rules rules = {.mode = (ModeId)settings->mode,
                   .width = settings->custom.width,
                   .height = settings->custom.height,
                   .tick_ms = settings->custom.tick_ms,
                   .foods = settings->custom.foods,
                   .twists = settings->custom.twists,
                   .has_level = app->picked.level > 0};
    if (rules.has_level)
        campaign_level(&rules.level, app->picked.level - 1);
    return rules;
}

static void run_board(App *app, Ui *ui, const Rules *rules) {
    const char *name = rules->has_level ? ui_format(ui, "%s", rules->level.name) : "none";
    int step = ui_choice(ui, "Level", name, "A level of the campaign, or an open field.");
    app->picked.level = cycled(app->picked.level, step, campaign_count() + 1);
    if (rules->has_level)
        return;
    int wider = ui_choice(ui, "Width", number_text(ui, rules->width), "4 to 256 cells.");
    int higher = ui_choice(ui, "Height", number_text(ui, rules->height), "4 to 256 cells.");
    if (wider || higher) {
        app->settings.custom.width = stepped(rules->width, wider, MIN_SIDE, MAX_SIDE, 1);
        app->settings.custom.height = stepped(rules->height, higher, MIN_SIDE, MAX_SIDE, 1);
        app_save_setting(app, "custom_size");
    }
}

static void run_twists(App *app, Ui *ui) {
    ui_heading(ui, "Twists");
    for (int id = 0; id < TWIST_COUNT; id++) {
        bool on = twists_have(app->settings.custom.twists, id);
        if (ui_toggle(ui, ui_capital(ui, twist_name(id)), &on, twist_help(id))) {
            app->settings.custom.twists ^= TWIST_BIT(id);
            app_save_setting(app, "custom_twists");
        }
    }
}

static void reset(App *app) {
    app->settings.custom = settings_default().custom;
    app->picked.level = 0;
    for (const char *const *name =
             CELLS("custom_size", "custom_speed", "custom_foods", "custom_twists");
         *name; name++)
        app_save_setting(app, *name);
}

static void run(App *app, Ui *ui) {
    Settings *settings = &app->settings;
    Rules rules = custom_rules(app);
    rules_settle(&rules);
    ui_title(ui, "Custom game", "");
    bool is_versus = app_has_open(app, &versus_screen);
    if (ui_button(ui, "Start",
                  is_versus ? "versus" : best_text(ui, records_best_points(app, &rules)),
                  "Each set of rules has its own scores.") ||
        ui_key(ui, settings->keys[BIND_PAUSE], "start")) {
        if (is_versus)
            versus_start(app);
        else
            session_start(app, &(Launch){.rules = &rules});
    }

    int step = ui_choice(ui, "Mode", mode_get(rules.mode)->name, mode_get(rules.mode)->help);
    if (step) {
        settings->mode = cycled(settings->mode, step, MODE_COUNT);
        app_save_setting(app, "mode");
    }
    run_board(app, ui, &rules);
    step = ui_choice(ui, "Tick", ui_format(ui, "%d ms", rules.tick_ms), "Shorter is faster.");
    if (step) {
        settings->custom.tick_ms = stepped(rules.tick_ms, step, MIN_TICK_MS, MAX_TICK_MS, 5);
        app_save_setting(app, "custom_speed");
    }
    step = ui_choice(ui, "Foods", number_text(ui, rules.foods), "On the board at once.");
    if (step) {
        settings->custom.foods = stepped(rules.foods, step, 1, MAX_FOODS, 1);
        app_save_setting(app, "custom_foods");
    }
    run_twists(app, ui);
    if (ui_button(ui, "Reset", "", "Back to the mode's own rules."))
        reset(app);
}

const Screen custom_screen = {.layout = LAYOUT_MENU, .run = run};
