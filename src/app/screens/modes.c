// The mode picker.
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/session.h"

Rules paced_rules(const App *app, ModeId mode) {
    static const int thirds[PACE_COUNT] = {4, 3, 2};
    Rules rules = {.mode = mode};
    rules.tick_ms = (mode_get(mode)->tick_ms * thirds[app->settings.pace] + 1) / 3;
    rules_settle(&rules);
    return rules;
}

static void set_pace(App *app, int pace) {
    if (app->settings.pace != pace) {
        app->settings.pace = pace;
        app_save_setting(app, "pace");
    }
}

static void play(App *app, ModeId mode) {
    if (app->settings.mode != (int)mode) {
        app->settings.mode = (int)mode;
        app_save_setting(app, "mode");
    }
    Rules rules = paced_rules(app, mode);
    session_start(app, &(Launch){.rules = &rules});
}

static void run(App *app, Ui *ui) {
    ui_title(ui, "Modes", "");
    ModeId focused = (ModeId)app->settings.mode;
    for (ModeId id = 0; id < MODE_COUNT; id++) {
        const Mode *mode = mode_get(id);
        Rules rules = paced_rules(app, id);
        const char *best = best_text(ui, records_best_points(app, &rules));
        const char *note =
            ui_format(ui, "%s%s%dx%d", best, *best ? ", " : "", mode->width, mode->height);
        if (ui_button(ui, ui_capital(ui, mode->name), note, mode->help))
            play(app, id);
        if (ui_is_focused(ui))
            focused = id;
    }
    int step = ui_choice(ui, "Speed", pace_name(app->settings.pace), "Each has its own scores.");
    set_pace(app, cycled(app->settings.pace, step, PACE_COUNT));
    if (ui_button(ui, "Custom game", "", "Your own size, speed, food and twists."))
        app_open(app, &custom_screen);

    for (int pace = 0; pace < PACE_COUNT; pace++) {
        if (ui_key(ui, '1' + pace, app->has_touch ? NULL : pace_name(pace))) {
            set_pace(app, pace);
            play(app, focused);
        }
    }
}

static void enter(App *app) {
    app_page(app)->focus = app->settings.mode;
}

const Screen modes_screen = {LAYOUT_MENU, run, .enter = enter};
