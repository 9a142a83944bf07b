// Who plays in a versus match.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/session.h"

// After the seats that can be picked.
enum { EMPTY = SEAT_HARD + 1 };

void versus_set_defaults(App *app) {
    int *seats = app->picked.seats;
    seats[0] = SEAT_HUMAN;
    seats[1] = SEAT_MEDIUM;
    seats[2] = seats[3] = EMPTY;
}

void versus_start(App *app) {
    Rules rules = app->picked.versus_is_custom ? custom_rules(app) : paced_rules(app, MODE_CLASSIC);
    Seat seats[MAX_SNAKES];
    rules.snakes = 0;
    for (int i = 0; i < MAX_SNAKES; i++)
        if (app->picked.seats[i] != EMPTY)
            seats[rules.snakes++] = (Seat)app->picked.seats[i];
    session_start(app, &(Launch){.rules = &rules, .seats = seats});
}

static void run(App *app, Ui *ui) {
    ui_title(ui, "Versus", "The last snake alive takes the round. First to three wins.");
    if (ui_button(ui, "Start", "", ""))
        versus_start(app);
    for (int i = 0, people = 0; i < MAX_SNAKES; i++) {
        int *seat = &app->picked.seats[i];
        const char *value = "nobody", *help = "";
        if (*seat == SEAT_HUMAN) {
            value =
                ui_format(ui, "person: %s",
                          app->has_touch && people == 0 ? "swipe" : controls_name(app, ui, people));
            people++;
            help = "Controllers go to people from the last to the first.";
        } else if (*seat != EMPTY) {
            value = ui_format(ui, "computer: %s", seat_name((Seat)*seat));
        }
        int step = ui_choice(ui, ui_format(ui, "Snake %d", i + 1), value, help);
        *seat = cycled(*seat, step, i < 2 ? EMPTY : EMPTY + 1);
    }
    ui_toggle(ui, "Custom rules", &app->picked.versus_is_custom,
              "Use the board, level and twists of the custom game.");
    if (app->picked.versus_is_custom && ui_button(ui, "Change the rules", "", ""))
        app_open(app, &custom_screen);
}

const Screen versus_screen = {.layout = LAYOUT_MENU, .run = run};
