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

static void save_keys(App *app, const Key keys[BIND_COUNT]) {
    Key *stored = app_settings(app)->keys;
    for (Binding binding = 0; binding < BIND_COUNT; binding++) {
        if (stored[binding] == keys[binding])
            continue;
        stored[binding] = keys[binding];
        app_save_setting(app, setting_of_binding(binding));
    }
}

static bool capture_key(App *app, const Input *input) {
    if (input->kind != INPUT_KEY || input->key == PRESS_ESCAPE)
        return false;
    Key key = key_fold(input->key);
    if (!key_is_bindable(key)) {
        app_notify(app, "%s", tr("That key has a job already. Use a letter, a digit or a sign"));
        return true;
    }
    Bindings bindings = *app_bindings(app);
    keys_bind(bindings.of, capture_of(app)->binding, key);
    save_keys(app, bindings.of);
    app_back(app);
    return true;
}

// A terminal cannot tell where a key is, so a French keyboard needs its letters named.
static void run_presets(App *app, Ui *ui) {
    static const char *const presets[] = {"wdsa", "zdsq"};
    Bindings bindings = *app_bindings(app);
    int next = bindings.of[BIND_UP] == *presets[0];
    if (!ui_button(ui, next ? tr("Steer with ZQSD") : tr("Steer with WASD"), "",
                   next ? tr("For an AZERTY keyboard.") : tr("Or with the keys at those places.")))
        return;
    for (Binding binding = BIND_UP; binding <= BIND_LEFT; binding++)
        keys_bind(bindings.of, binding, presets[next][binding]);
    save_keys(app, bindings.of);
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
                      ui_key_name(ui, app_bindings(app)->of[binding]), "")) {
            capture_of(app)->binding = binding;
            app_open(app, &capture_screen);
        }
    }
    run_presets(app, ui);
    if (ui_button(ui, tr("Reset"), "", ""))
        save_keys(app, settings_default().keys);
}

const Screen keys_screen = {.layout = LAYOUT_MENU, .run = run};
