// Choosing keys.
#include "app/keys.h"
#include "app/screens/screens.h"

static const char *const binding_labels[BIND_COUNT] = {N_("Up"),        N_("Right"), N_("Down"),
                                                       N_("Left"),      N_("Pause"), N_("Restart"),
                                                       N_("Autopilot"), N_("Hint"),  N_("Mute")};

typedef struct {
    Binding binding; // that the next key is for
} KeyCapture;

static KeyCapture *capture_of(App *app) {
    static const Module module = {sizeof(KeyCapture), NULL};
    return app_state(app, &module);
}

static void bind(App *app, Binding binding, Key key) {
    app_settings(app)->keys[binding] = key;
    app_save_setting(app, setting_of_binding(binding));
}

static bool capture_key(App *app, const Input *input) {
    KeyCapture *capture = capture_of(app);
    if (input->kind != INPUT_KEY || input->key == PRESS_ESCAPE)
        return false;
    Key key = key_fold(input->key), old = app_settings(app)->keys[capture->binding];
    if (!key_is_bindable(key)) {
        app_notify(app, tr("That key has a job already. Use a letter, a digit or a sign"));
        return true;
    }
    // A key that is taken changes places, so that every action keeps one.
    for (Binding other = 0; other < BIND_COUNT; other++)
        if (app_settings(app)->keys[other] == key)
            bind(app, other, old);
    bind(app, capture->binding, key);
    app_back(app);
    return true;
}

static void run_capture(App *app, Ui *ui) {
    ui_title(ui, tr(binding_labels[capture_of(app)->binding]), tr("Press the new key."));
    if (ui_button(ui, tr("Cancel"), "", ""))
        app_back(app);
}

static void run(App *app, Ui *ui) {
    static const Screen capture_screen = {LAYOUT_MENU, run_capture, .input = capture_key};
    ui_title(ui, tr("Keys"), tr("The arrows always steer, and Space always pauses."));
    for (Binding binding = 0; binding < BIND_COUNT; binding++) {
        if (ui_button(ui, tr(binding_labels[binding]),
                      ui_key_name(ui, app_settings(app)->keys[binding]), "")) {
            capture_of(app)->binding = binding;
            app_open(app, &capture_screen);
        }
    }
    if (ui_button(ui, tr("Reset"), "", ""))
        for (Binding binding = 0; binding < BIND_COUNT; binding++)
            bind(app, binding, settings_default().keys[binding]);
}

const Screen keys_screen = {.layout = LAYOUT_MENU, .run = run};
