// Who plays in a versus match.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

void versus_start(App *app) {
    Settings *settings = app_settings(app);
    Rules rules = settings->versus.is_custom ? custom_rules(app) : paced_rules(app, MODE_CLASSIC);
    Seat seats[MAX_SNAKES];
    rules.snakes = 0;
    for (int i = 0; i < MAX_SNAKES; i++)
        if (settings->versus.seats[i] != SEAT_EMPTY)
            seats[rules.snakes++] = (Seat)settings->versus.seats[i];
    play_start(app, &(Launch){.rules = &rules, .seats = seats});
}

static void run(App *app, Ui *ui) {
    Settings *settings = app_settings(app);
    ui_title(ui, tr("Versus"), tr("The last snake alive takes the round. First to three wins."));
    if (ui_button(ui, tr("Start"), "", ""))
        versus_start(app);
    for (int i = 0, people = 0; i < MAX_SNAKES; i++) {
        int *seat = &settings->versus.seats[i];
        const char *value = tr("nobody"), *help = "";
        if (*seat == SEAT_HUMAN) {
            value = ui_format(ui, tr("person: %s"),
                              app_has_touch(app) && people == 0 ? tr("swipe")
                                                                : controls_name(app, ui, people));
            people++;
            help = tr("Controllers go to people from the last to the first.");
        } else if (*seat != SEAT_EMPTY) {
            value = ui_format(ui, tr("computer: %s"), seat_label((Seat)*seat));
        }
        int step = ui_choice(ui, ui_format(ui, tr("Snake %d"), i + 1), value, help);
        *seat = cycled(*seat, step, i < 2 ? SEAT_EMPTY : SEAT_EMPTY + 1);
        if (step)
            app_save_setting(app, "versus_seats");
    }
    if (ui_toggle(ui, tr("Custom rules"), &settings->versus.is_custom,
                  tr("Use the board, level and twists of the custom game.")))
        app_save_setting(app, "versus_custom");
    if (settings->versus.is_custom && ui_button(ui, tr("Change the rules"), "", ""))
        app_open(app, &custom_screen);
}

const Screen versus_screen = {.layout = LAYOUT_MENU, .run = run};
