// The settings screen.
#include "app/screens/screens.h"
#include "app/screens/steering.h"
#include "app/services/leaderboard.h"
#include "base/memory.h"

static bool take_server(App *app, const char *url, Error *error) {
    if (!setting_read(app_settings(app), "server", url, error))
        return false;

    app_save_setting(app, "server");
    leaderboard_send_waiting(app);
    return true;
}

void server_ask(App *app) {
    prompt_open(app, tr("Server"), tr("Such as http://localhost:8080, or nothing for none."),
                tr("Address"), app_server(app), take_server);
}

static void toggle(App *app, Ui *ui, const char *label, const char *name, bool *on,
                   const char *help) {
    if (ui_toggle(ui, label, on, help))
        app_save_setting(app, name);
}

static void choice(App *app, Ui *ui, const char *label, const char *name, int *value, int count,
                   const char *shown, const char *help) {
    int step = ui_choice(ui, label, shown, help);
    if (step) {
        *value = cycled(*value, step, count);
        app_save_setting(app, name);
    }
}

static void loudness(App *app, Ui *ui, const char *label, const char *name, int *percent,
                     const char *help) {
    int step = ui_choice(ui, label, ui_format(ui, tr("%d%%"), *percent), help);
    if (step) {
        *percent = CLAMP(*percent + 10 * step, 0, 100);
        app_save_setting(app, name);
    }
    // Whoever turns it up wants to hear it.
    if (step > 0 && app_settings(app)->muted) {
        app_settings(app)->muted = false;
        app_save_setting(app, "mute");
    }
}

static void run_senses(App *app, Ui *ui) {
    Settings *settings = app_settings(app);
    const Look *look = settings->look == LOOK_OF_MODE ? NULL : look_get((LookId)settings->look);
    if (ui_button(ui, tr("Look"), look ? tr(look->label) : tr("auto"),
                  tr("The colours, and how the board is drawn.")))
        app_open(app, &looks_screen);
    if (ui_button(ui, tr("Your snake"), "", tr("Its colour and pattern, and its food.")))
        app_open(app, &outfit_screen);
    toggle(app, ui, tr("Grid lines"), "grid_lines", &settings->grid_lines,
           tr("Between the cells."));
    toggle(app, ui, tr("Reduced motion"), "reduced_motion", &settings->reduced_motion,
           tr("No effects, and a still title."));
    loudness(app, ui, tr("Volume"), "volume", &settings->volume,
             app_in_browser(app) ? "" : tr("Sound plays in the window."));
    loudness(app, ui, tr("Music"), "music", &settings->music,
             tr("Each world of the campaign has a tune."));
    // So that it can be set by ear.
    if (ui_is_focused(ui))
        ui->view.music = (Music){WORLD_MEADOW, settings->music};
    toggle(app, ui, tr("Mute"), "mute", &settings->muted, "");
}

static void run(App *app, Ui *ui) {
    static const char *const front_ends[FRONT_END_COUNT] = {N_("auto"), N_("window"),
                                                            N_("terminal")};

    Settings *settings = app_settings(app);
    ui_title(ui, tr("Settings"), "");
    run_senses(app, ui);
    // Translators: a moment of mercy before a crash.
    toggle(app, ui, tr("Grace"), "grace", &settings->grace,
           tr("In classic and arena, a fatal step waits for your turn."));
    steering_setting(app, ui);
    if (!app_has_touch(app) && ui_button(ui, tr("Keys"), "", tr("Choose your own.")))
        app_open(app, &keys_screen);
    if (ui_button(ui, tr("Name"), *settings->name ? settings->name : tr("not set"),
                  tr("On your scores.")))
        name_ask(app, NULL);
    secret_button(app, ui);
    language_button(app, ui);
    if (app_in_browser(app))
        return;
    if (ui_button(ui, tr("Server"), *app_server(app) ? app_server(app) : tr("not set"),
                  tr("For rooms and the leaderboard. Scores are sent only when you say.")))
        server_ask(app);
    // Translators: followed by "window" or "terminal".
    choice(app, ui, tr("Open in"), "front_end", &settings->front_end, FRONT_END_COUNT,
           tr(front_ends[settings->front_end]),
           tr("From the next start. Auto is a window where there is a display."));
}

const Screen settings_screen = {.layout = LAYOUT_MENU, .run = run};
