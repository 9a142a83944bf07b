// The mode picker.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/services/gallery.h"

Rules paced_rules(App *app, ModeId mode) {
    static const int thirds[PACE_COUNT] = {4, 3, 2};
    Rules rules = {.mode = mode};
    rules.tick_ms = (mode_get(mode)->tick_ms * thirds[app_settings(app)->pace] + 1) / 3;

    return rules;
}

static void set_pace(App *app, int pace) {
    if (app_settings(app)->pace != pace) {
        app_settings(app)->pace = pace;
        app_save_setting(app, "pace");
    }
}

void pace_choice(App *app, Ui *ui) {
    int step = ui_choice(ui, tr("Speed"), pace_label(app_settings(app)->pace),
                         tr("Each has its own scores."));
    set_pace(app, cycled(app_settings(app)->pace, step, PACE_COUNT));
}

static void play(App *app, ModeId mode) {
    // Until it has a mode of its own, the custom game has the one that was played last.
    Settings *settings = app_settings(app);
    if (settings->mode != (int)mode && settings->custom.mode == 0) {
        settings->custom.mode = 1 + settings->mode;
        app_save_setting(app, "custom_mode");
    }
    if (app_settings(app)->mode != (int)mode) {
        app_settings(app)->mode = (int)mode;
        app_save_setting(app, "mode");
    }
    Rules rules = paced_rules(app, mode);
    play_start(app, &(Launch){.rules = &rules});
}

static void run_mode(App *app, Ui *ui, ModeId id) {
    const Mode *mode = mode_get(id);
    Rules rules = paced_rules(app, id);
    const Score *best = records_best_under(app, &rules);
    const char *note =
        !best ? ui_format(ui, tr("%dx%d"), mode->width, mode->height)
              : ui_format(ui, tr("best %d, %dx%d"), best->points, mode->width, mode->height);
    if (ui_button(ui, ui_capital(ui, tr(mode->label)), note, tr(mode->help)))
        play(app, id);
    gallery_show(app, ui, (Subject){&rules, .is_staged = true, .scene = SHOWCASE_SNAKE});
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Modes"), "");
    ModeId focused = (ModeId)app_settings(app)->mode;
    for (int n = 0; n < solo_mode_count(); n++) {
        run_mode(app, ui, solo_mode(n));
        if (ui_is_focused(ui))
            focused = solo_mode(n);
    }
    daily_button(app, ui);
    Rules rules;
    rules_daily(&rules, date_at(app_unix_time(app)), 0);
    gallery_show(app, ui, (Subject){.rules = &rules});

    trials_button(app, ui);
    pace_choice(app, ui);
    if (ui_button(ui, tr("Custom game"), "", tr("Your own size, speed, food and twists.")))
        app_open(app, &custom_screen);
    for (int pace = 0; pace < PACE_COUNT; pace++) {
        Key key = app_shortcut(app, '1' + pace);
        // Not a button: on its way there, a pointer would cross other modes.
        ui_advice(ui, ui_key_name(ui, key), pace_label(pace));
        if (ui_key(ui, key, NULL)) {
            set_pace(app, pace);
            play(app, focused);
        }
    }
}

static void enter(App *app) {
    // On the way back, the focus stays where it was.
    if (app_focus(app) > 0)
        return;
    for (int n = 0; n < solo_mode_count(); n++)
        if ((int)solo_mode(n) == app_settings(app)->mode)
            app_set_focus(app, n);
}

const Screen modes_screen = {LAYOUT_MENU, run, .enter = enter};
