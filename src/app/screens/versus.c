// Who plays in a versus match.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

// After the seats that can be picked.
enum { EMPTY = SEAT_HARD + 1 };

typedef struct {
    int seats[MAX_SNAKES];
    bool is_custom, is_set_up;
} Lineup;

static Lineup *lineup_of(App *app) {
    static const Module module = {sizeof(Lineup), NULL};
    Lineup *lineup = app_state(app, &module);
    if (!lineup->is_set_up)
        *lineup = (Lineup){{SEAT_HUMAN, SEAT_MEDIUM, EMPTY, EMPTY}, .is_set_up = true};
    return lineup;
}

void versus_start(App *app) {
    Lineup *lineup = lineup_of(app);
    Rules rules = lineup->is_custom ? custom_rules(app) : paced_rules(app, MODE_CLASSIC);
    Seat seats[MAX_SNAKES];
    rules.snakes = 0;
    for (int i = 0; i < MAX_SNAKES; i++)
        if (lineup->seats[i] != EMPTY)
            seats[rules.snakes++] = (Seat)lineup->seats[i];
    play_start(app, &(Launch){.rules = &rules, .seats = seats});
}

static void run(App *app, Ui *ui) {
    Lineup *lineup = lineup_of(app);
    ui_title(ui, tr("Versus"), tr("The last snake alive takes the round. First to three wins."));
    if (ui_button(ui, tr("Start"), "", ""))
        versus_start(app);
    for (int i = 0, people = 0; i < MAX_SNAKES; i++) {
        int *seat = &lineup->seats[i];
        const char *value = tr("nobody"), *help = "";
        if (*seat == SEAT_HUMAN) {
            value = ui_format(ui, tr("person: %s"),
                              app_has_touch(app) && people == 0 ? tr("swipe")
                                                                : controls_name(app, ui, people));
            people++;
            help = tr("Controllers go to people from the last to the first.");
        } else if (*seat != EMPTY) {
            value = ui_format(ui, tr("computer: %s"), seat_label((Seat)*seat));
        }
        int step = ui_choice(ui, ui_format(ui, tr("Snake %d"), i + 1), value, help);
        *seat = cycled(*seat, step, i < 2 ? EMPTY : EMPTY + 1);
    }
    ui_toggle(ui, tr("Custom rules"), &lineup->is_custom,
              tr("Use the board, level and twists of the custom game."));
    if (lineup->is_custom && ui_button(ui, tr("Change the rules"), "", ""))
        app_open(app, &custom_screen);
}

const Screen versus_screen = {.layout = LAYOUT_MENU, .run = run};
