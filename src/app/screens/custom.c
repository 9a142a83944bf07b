// A game with the player's own size, speed, food and twists.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "formats/campaign.h"

typedef struct {
    int level; // of the campaign, from 1; or 0 for none
} CustomChoices;

static CustomChoices *choices_of(App *app) {
    static const Module module = {sizeof(CustomChoices), NULL};
    return app_state(app, &module);
}

Rules custom_rules(App *app) {
    CustomChoices *choices = choices_of(app);
    const Settings *settings = app_settings(app);
    Rules rules = {.mode = (ModeId)settings->mode,
                   .width = settings->custom.width,
                   .height = settings->custom.height,
                   .tick_ms = settings->custom.tick_ms,
                   .foods = settings->custom.foods,
                   .twists = settings->custom.twists,
                   .has_level = choices->level > 0};
    if (rules.has_level)
        campaign_level(&rules.level, choices->level - 1);
    return rules;
}

static void run_board(App *app, Ui *ui, const Rules *rules) {
    CustomChoices *choices = choices_of(app);
    const char *name = rules->has_level ? ui_format(ui, "%s", rules->level.name) : tr("none");
    int step = ui_choice(ui, tr("Level"), name, tr("A level of the campaign, or an open field."));
    choices->level = cycled(choices->level, step, campaign_count() + 1);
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

static void run_twists(App *app, Ui *ui) {
    ui_heading(ui, tr("Twists"));
    for (int id = 0; id < TWIST_COUNT; id++) {
        bool on = twists_have(app_settings(app)->custom.twists, id);
        if (ui_toggle(ui, ui_capital(ui, twist_label(id)), &on, twist_help(id))) {
            app_settings(app)->custom.twists ^= TWIST_BIT(id);
            app_save_setting(app, "custom_twists");
        }
    }
}

static void reset(App *app) {
    app_settings(app)->custom = settings_default().custom;
    choices_of(app)->level = 0;
    for (const char *const *name =
             CELLS("custom_size", "custom_speed", "custom_foods", "custom_twists");
         *name; name++)
        app_save_setting(app, *name);
}

static void run(App *app, Ui *ui) {
    Settings *settings = app_settings(app);
    Rules rules = custom_rules(app);
    rules_settle(&rules);
    ui_title(ui, tr("Custom game"), "");
    bool is_versus = app_has_open(app, &versus_screen);
    if (ui_button(ui, tr("Start"),
                  is_versus ? tr("versus") : best_text(ui, records_best_points(app, &rules)),
                  tr("Each set of rules has its own scores.")) ||
        ui_key(ui, settings->keys[BIND_PAUSE], tr("start"))) {
        if (is_versus)
            versus_start(app);
        else
            play_start(app, &(Launch){.rules = &rules});
    }

    int step =
        ui_choice(ui, tr("Mode"), tr(mode_get(rules.mode)->label), tr(mode_get(rules.mode)->help));
    if (step) {
        settings->mode = cycled(settings->mode, step, SOLO_MODE_COUNT);
        app_save_setting(app, "mode");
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
    run_twists(app, ui);
    if (ui_button(ui, tr("Reset"), "", tr("Back to the mode's own rules.")))
        reset(app);
}

const Screen custom_screen = {.layout = LAYOUT_MENU, .run = run};
