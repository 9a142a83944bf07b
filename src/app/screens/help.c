#include "app/screens/screens.h"
#include "app/screens/wording.h"

static void show_keys(App *app, Ui *ui) {
    const Key *keys = app_settings(app)->keys;

    ui_row(ui, false,
           CELLS(ui_format(ui, tr("Arrows, %s, HJKL"), controls_name(app, ui, 1)),
                 tr("Steer. Two quick keys make a U-turn.")));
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
    ui_row(ui, false, CELLS(tr("Q, X"), tr("Quit. A game in progress is kept.")));
    ui_row(ui, false, CELLS(tr("F11"), tr("Fullscreen, in the window.")));
}

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("Help"), tr("Eat to grow. Keep off the walls and your own tail."));
    ui_heading(ui, tr("Controls"));
    if (app_has_touch(app))
        ui_row(ui, false, CELLS(tr("Swipe"), tr("Steer. One stroke can make several turns.")));
    else
        show_keys(app, ui);
    ui_heading(ui, tr("Twists, in a custom game"));
    for (int id = 0; id < TWIST_COUNT; id++)
        ui_row(ui, false, CELLS(ui_capital(ui, twist_label(id)), twist_help(id)));
}

const Screen help_screen = {.layout = LAYOUT_MENU, .run = run};
