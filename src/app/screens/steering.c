#include "app/screens/steering.h"

static const struct {
    const char *label, *help, *to_start, *for_more;
} ways[TOUCH_COUNT] = {
    [TOUCH_SWIPE] = {N_("swipe"), N_("Swipe anywhere. One stroke can make several turns."),
                     N_("Swipe to start"), N_("Swipe for more")},
    [TOUCH_DPAD] = {N_("D-pad"), N_("Tap the arrows, or roll your thumb over them."),
                    N_("Tap an arrow to start"), N_("Tap an arrow for more")},
    [TOUCH_DPAD_LEFT] = {N_("left D-pad"), N_("Tap the arrows, or roll your thumb over them."),
                         N_("Tap an arrow to start"), N_("Tap an arrow for more")},
    [TOUCH_HALVES] = {N_("two halves"), N_("Tap either half of the screen to turn to that side."),
                      N_("Tap to start"), N_("Tap for more")},
};

Steering steering_read(App *app, const Input *input, int people) {
    Input folded = *input;
    folded.key = bindings_read(app_bindings(app), input->key);
    Steering steering = steering_of(app_bindings(app), &folded, people);
    if (input->kind == INPUT_SWIPE) {
        steering.is_relative = input->step != 0;
    } else if (input->kind == INPUT_KEY && app_settings(app)->two_keys && steering.person == 0) {
        steering.is_relative = true;
        // A held key would send the snake round into itself.
        if (input->step && steering.direction != DIR_NONE)
            steering.direction = DIR_UP;
    }
    return steering;
}

bool steering_is_relative(App *app) {
    const Settings *settings = app_settings(app);
    return app_has_touch(app) ? settings->touch == TOUCH_HALVES : settings->two_keys;
}

void steering_offer(App *app, Ui *ui) {
    if (app_has_touch(app))
        ui->view.touch = app_settings(app)->touch;
}

const char *steering_prompt(App *app, bool has_more) {
    int touch = app_settings(app)->touch;
    if (app_has_touch(app))
        return tr(has_more ? ways[touch].for_more : ways[touch].to_start);
    return has_more ? tr("Press an arrow key for more") : tr("Press an arrow key to start");
}

const char *steering_name(App *app) {
    return app_has_touch(app) ? tr(ways[app_settings(app)->touch].label) : tr("arrows");
}

const char *touch_help(App *app) {
    return tr(ways[app_settings(app)->touch].help);
}

void steering_setting(App *app, Ui *ui) {
    Settings *settings = app_settings(app);
    if (app_has_touch(app)) {
        int step = ui_choice(ui, tr("Steering"), steering_name(app), touch_help(app));
        settings->touch = cycled(settings->touch, step, TOUCH_COUNT);
        if (step)
            app_save_setting(app, "touch");
    } else if (ui_toggle(ui, tr("Steer with two keys"), &settings->two_keys,
                         tr("Left and Right turn the snake to its own left and right."))) {
        app_save_setting(app, "two_keys");
    }
}
