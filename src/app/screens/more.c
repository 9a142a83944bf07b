// What the title has no room for.
#include "app/screens/screens.h"
#include "app/screens/sharing/sharing.h"

static void run(App *app, Ui *ui) {
    ui_title(ui, tr("More"), "");
    if (ui_button(ui, tr("Scores"), "", tr("Your games, their replays, and statistics.")))
        app_open(app, &scores_screen);
    if (ui_button(ui, tr("Levels"), "", tr("Your own levels, and the editor.")))
        app_open(app, &levels_screen);
    if (ui_button(ui, tr("Watch"), "", tr("The autopilot fills the board."))) {
        Rules rules = paced_rules(app, (ModeId)app_settings(app)->mode);
        app_back(app);
        play_start(app, &(Launch){.rules = &rules, .seats = (Seat[]){SEAT_AUTOPILOT}});
    }
    if (ui_button(ui, tr("Settings"), "", tr("Look, your snake, sound and keys.")))
        app_open(app, &settings_screen);
    if (ui_button(ui, tr("Help"), "", tr("The keys, and what the twists do.")))
        app_open(app, &help_screen);
    if (ui_button(ui, tr("Open"), "", tr("A link or a file from a friend.")))
        arrival_ask(app);
    if (ui_button(ui, tr("Backup"), "", tr("Take your games, levels and settings with you.")))
        app_open(app, &backup_screen);
    if (!app_in_browser(app) && ui_button(ui, tr("Quit"), "", tr("Until next time.")))
        app_quit(app);
}

const Screen more_screen = {.layout = LAYOUT_MENU, .run = run};
