#include "app/screens/screens.h"
#include "app/screens/wording.h"

static void show_keys(const App *app, Ui *ui) {
    const Key *keys = app->settings.keys;

    ui_row(ui, false,
           CELLS(ui_format(ui, "Arrows, %s, HJKL", controls_name(app, ui, 1)),
                 "Steer. Two quick keys make a U-turn."));
    ui_row(ui, false,
           CELLS(ui_format(ui, "%s, Space", ui_key_name(ui, keys[BIND_PAUSE])), "Pause."));
    ui_row(ui, false, CELLS(ui_key_name(ui, keys[BIND_RESTART]), "Restart."));
    ui_row(ui, false, CELLS(ui_key_name(ui, keys[BIND_AUTOPILOT]), "Hand over to the autopilot."));
    ui_row(ui, false, CELLS(ui_key_name(ui, keys[BIND_HINT]), "Show the autopilot's next move."));
    ui_row(ui, false, CELLS(ui_key_name(ui, keys[BIND_MUTE]), "Sound on or off."));
    ui_row(ui, false, CELLS("Esc", "Go back."));
    if (app->in_browser)
        return;
    ui_row(ui, false, CELLS("Q, X", "Quit. A game in progress is kept."));
    ui_row(ui, false, CELLS("F11", "Fullscreen, in the window."));
}

static void run(App *app, Ui *ui) {
    ui_title(ui, "Help", "Eat to grow. Keep off the walls and your own tail.");
    ui_heading(ui, "Controls");
    if (app->has_touch)
        ui_row(ui, false, CELLS("Swipe", "Steer. One stroke can make several turns."));
    else
        show_keys(app, ui);
    ui_heading(ui, "Twists, in a custom game");
    for (int id = 0; id < TWIST_COUNT; id++)
        ui_row(ui, false, CELLS(ui_capital(ui, twist_name(id)), twist_help(id)));
}

const Screen help_screen = {.layout = LAYOUT_MENU, .run = run};
