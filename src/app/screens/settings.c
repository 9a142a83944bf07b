// The settings, and the key bindings.
#include "app/keys.h"
#include "app/online.h"
#include "app/screens/screens.h"
#include "base/memory.h"

#include <string.h>

static const char *const binding_labels[BIND_COUNT] = {
    "Up", "Right", "Down", "Left", "Pause", "Restart", "Autopilot", "Hint", "Mute"};

static void bind(App *app, Binding binding, Key key) {
    app->settings.keys[binding] = key;
    app_save_setting(app, setting_of_binding(binding));
}

static bool capture_key(App *app, const Input *input) {
    if (input->kind != INPUT_KEY || input->key == PRESS_ESCAPE)
        return false;
    Key key = key_fold(input->key), old = app->settings.keys[app->picked.binding];
    if (!key_is_bindable(key)) {
        app_notify(app, "That key has a job already. Use a letter, a digit or a sign");
        return true;
    }
    // A key that is taken changes places, so that every action keeps one.
    for (Binding other = 0; other < BIND_COUNT; other++)
        if (app->settings.keys[other] == key)
            bind(app, other, old);
    bind(app, app->picked.binding, key);
    app_back(app);
    return true;
}

static void run_capture(App *app, Ui *ui) {
    ui_title(ui, binding_labels[app->picked.binding], "Press the new key.");
    if (ui_button(ui, "Cancel", "", ""))
        app_back(app);
}

static void run_keys(App *app, Ui *ui) {
    static const Screen capture_screen = {LAYOUT_MENU, run_capture, .input = capture_key};
    ui_title(ui, "Keys", "The arrows always steer, and Space always pauses.");
    for (Binding binding = 0; binding < BIND_COUNT; binding++) {
        if (ui_button(ui, binding_labels[binding], ui_key_name(ui, app->settings.keys[binding]),
                      "")) {
            app->picked.binding = binding;
            app_open(app, &capture_screen);
        }
    }
    if (ui_button(ui, "Reset", "", ""))
        for (Binding binding = 0; binding < BIND_COUNT; binding++)
            bind(app, binding, settings_default().keys[binding]);
}

static bool take_server(App *app, const char *url, Error *error) {
    if (!setting_read(&app->settings, "server", url, error))
        return false;
    memcpy(app->server, app->settings.server, URL_SIZE);
    app_save_setting(app, "server");
    online_send_waiting(app);
    return true;
}

static void toggle(App *app, Ui *ui, const char *label, const char *name, bool *on,
                   const char *help) {
    if (ui_toggle(ui, label, on, help))
        app_save_setting(app, name);
}

static bool choice(App *app, Ui *ui, const char *label, const char *name, int *value, int count,
                   const char *help) {
    char text[SETTING_TEXT_SIZE];
    setting_write(&app->settings, name, text);
    int step = ui_choice(ui, label, ui_format(ui, "%s", text), help);
    if (step) {
        *value = cycled(*value, step, count);
        app_save_setting(app, name);
    }
    return step != 0;
}

static void run_senses(App *app, Ui *ui) {
    Settings *settings = &app->settings;
    if (choice(app, ui, "Look", "look", &settings->look, LOOK_COUNT + 1,
               settings->look == LOOK_OF_MODE ? "Each mode has its own."
                                              : look_get((LookId)settings->look)->help))
        app->look = LOOK_OF_MODE;
    toggle(app, ui, "Grid lines", "grid_lines", &settings->grid_lines, "Between the cells.");
    toggle(app, ui, "Reduced motion", "reduced_motion", &settings->reduced_motion,
           "No effects, and a still title.");
    int step = ui_choice(ui, "Volume", ui_format(ui, "%d%%", settings->volume),
                         app->in_browser ? "" : "Sound plays in the window.");
    if (step) {
        settings->volume = CLAMP(settings->volume + 10 * step, 0, 100);
        app_save_setting(app, "volume");
    }
    toggle(app, ui, "Mute", "mute", &settings->muted, "");
}

static void run(App *app, Ui *ui) {
    static const Screen keys_screen = {.layout = LAYOUT_MENU, .run = run_keys};
    Settings *settings = &app->settings;
    ui_title(ui, "Settings", "");
    run_senses(app, ui);
    toggle(app, ui, "Grace", "grace", &settings->grace,
           "In classic, a fatal step waits a moment for your turn.");
    if (!app->has_touch && ui_button(ui, "Keys", "", "Choose your own."))
        app_open(app, &keys_screen);
    if (ui_button(ui, "Name", *settings->name ? settings->name : "not set", "On your scores."))
        name_ask(app, 0);
    if (app->in_browser)
        return;
    if (ui_button(ui, "Leaderboard", *app->server ? app->server : "not set",
                  "The address of a `snake serve`. Scores are sent only when you say."))
        prompt_open(app, "Leaderboard", "Such as http://localhost:8080, or nothing for none.",
                    "Address", app->server, take_server);
    choice(app, ui, "Open in", "front_end", &settings->front_end, FRONT_END_COUNT,
           "From the next start. Auto is a window where there is a display.");
}

const Screen settings_screen = {.layout = LAYOUT_MENU, .run = run};
