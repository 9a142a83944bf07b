#include "app/screens/editor/editor.h"
#include "app/screens/screens.h"
#include "app/screens/seating.h"
#include "app/screens/steering.h"
#include "app/screens/wording.h"

// HJKL steers too, unless any of its keys has been given another job.
static const char *steering_keys(App *app, Ui *ui) {
    bool has_hjkl = true;
    for (int i = 0; i < DIR_NONE; i++)
        has_hjkl &= key_direction(app_bindings(app), "kljh"[i]) == (Direction)i;
    return ui_format(ui, has_hjkl ? tr("Arrows, %s, HJKL") : tr("Arrows, %s"),
                     letters_name(app, ui, 1));
}

static const char *shortcut_name(App *app, Ui *ui, Key usual) {
    return ui_key_name(ui, bindings_shortcut(app_bindings(app), usual, true));
}

static void show_keys(App *app, Ui *ui) {
    const Key *keys = app_bindings(app)->of;

    ui_row(ui, false, CELLS(steering_keys(app, ui), tr("Steer. Two quick keys make a U-turn.")));
    ui_row(ui, false,
           CELLS(ui_format(ui, tr("%s, Space"), ui_key_name(ui, keys[BIND_PAUSE])), tr("Pause.")));
    ui_row(ui, false, CELLS(ui_key_name(ui, keys[BIND_RESTART]), tr("Restart.")));
    ui_row(ui, false,
           CELLS(ui_key_name(ui, keys[BIND_AUTOPILOT]), tr("Hand over to the autopilot.")));
    ui_row(ui, false,
           CELLS(ui_key_name(ui, keys[BIND_HINT]), tr("Show the autopilot's next move.")));
    ui_row(ui, false, CELLS(ui_key_name(ui, keys[BIND_MUTE]), tr("Sound on or off.")));
    ui_row(ui, false, CELLS(tr("Esc"), tr("Go back.")));
    if (app_in_browser(app))
        return;
    ui_row(
        ui, false,
        CELLS(ui_format(ui, tr("%s, %s"), shortcut_name(app, ui, 'q'), shortcut_name(app, ui, 'x')),
              tr("Quit. A game in progress is kept.")));
    ui_row(ui, false, CELLS(tr("F11"), tr("Fullscreen, in the window.")));
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Help"), tr("Eat to grow. Keep off the walls and your own tail."));
    ui_heading(ui, tr("Controls"));
    if (app_has_touch(app))
        ui_row(ui, false,
               CELLS(tr("Steer"), then_text(ui, touch_help(app), tr("Settings has other ways."))));
    else
        show_keys(app, ui);
    if (ui_button(ui, tr("The level editor"), "", tr("Every tool, key and gesture.")))
        app_open(app, &editor_help_screen);
    ui_heading(ui, tr("Twists, in a custom game"));
    for (int id = 0; id < TWIST_COUNT; id++)
        ui_row(ui, false, CELLS(ui_capital(ui, twist_label(id)), twist_help(id)));
}

const Screen help_screen = {.layout = LAYOUT_MENU, .run = run};
