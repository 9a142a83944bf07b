// Who plays in a versus match.
#include "app/screens/screens.h"
#include "app/screens/seating.h"
#include "app/screens/wording.h"

typedef struct {
    int snake; // whose person is being named
} SeatNaming;

static SeatNaming *naming_of(App *app) {
    static const Module module = {sizeof(SeatNaming), NULL};
    return app_state(app, &module);
}

static Rules versus_rules(App *app, Seat seats[MAX_SNAKES]) {
    const Settings *settings = app_settings(app);
    Rules rules =
        settings->versus.is_custom ? custom_rules(app, true) : paced_rules(app, MODE_ARENA);
    rules.snakes = 0;
    for (int i = 0; i < MAX_SNAKES; i++)
        if (settings->versus.seats[i] != SEAT_EMPTY)
            seats[rules.snakes++] = (Seat)settings->versus.seats[i];
    rules_settle(&rules);
    return rules;
}

void versus_start(App *app) {
    Seat seats[MAX_SNAKES];
    Rules rules = versus_rules(app, seats);
    play_start(app, &(Launch){.rules = &rules, .seats = seats});
}

static bool take_name(App *app, const char *name, Error *error) {
    const char *setting = person_name_setting(naming_of(app)->snake);
    if ((*name && !check_name(name, error)) ||
        !setting_read(app_settings(app), setting, name, error))
        return false;
    app_save_setting(app, setting);
    return true;
}

static void run_seats(App *app, Ui *ui, const Rules *rules, const Seat seats[]) {
    static const char *const helps[SEAT_EMPTY + 1] = {
        N_("Controllers go first to those who have no arrows."),
        N_("Goes for the food, and makes mistakes."), N_("Races you to the food."),
        N_("Races you, and cuts you off."), ""};
    // A change of seats is drawn afresh, so this goes by how they were.
    Settings was = *app_settings(app);
    for (int i = 0, snake = 0; i < MAX_SNAKES; i++) {
        int seat = was.versus.seats[i];
        const char *value = tr("nobody");
        if (seat != SEAT_EMPTY) {
            value = ui_format(ui, tr("%s (%s)"), seat_title(app, ui, (Seat)seat, snake, true),
                              seat == SEAT_HUMAN ? controls_name(app, ui, rules, seats, snake)
                                                 : seat_label((Seat)seat));
            snake++;
        }
        const char *help = seat == SEAT_HUMAN && app_has_touch(app)
                               ? N_("One person can steer by touch. Others need controllers.")
                               : helps[seat];
        int step =
            ui_choice(ui, ui_format(ui, tr("Snake %d"), i + 1), value, *help ? tr(help) : "");
        if (step) {
            app_settings(app)->versus.seats[i] =
                cycled(seat, step, i < 2 ? SEAT_EMPTY : SEAT_EMPTY + 1);
            app_save_setting(app, "versus_seats");
        }
    }
}

static void run_names(App *app, Ui *ui, const Rules *rules, const Seat seats[]) {
    for (int i = 0; i < rules->snakes; i++) {
        if (seats[i] != SEAT_HUMAN ||
            !ui_button(ui, ui_format(ui, tr("Rename %s"), seat_title(app, ui, SEAT_HUMAN, i, true)),
                       "", ""))
            continue;
        naming_of(app)->snake = i;
        if (i == 0)
            name_ask(app, NULL);
        else
            prompt_open(app, tr("Their name"), tr("Leave it empty for none."), tr("Name"),
                        person_name(app, i), take_name);
    }
}

static void run(App *app, Ui *ui) {
    Settings *settings = app_settings(app);
    Seat seats[MAX_SNAKES];
    Rules rules = versus_rules(app, seats);
    ui_title(ui, tr("Versus"), then_text(ui, round_aim_text(ui, &rules), tr("Three rounds win.")));
    if (ui_button(ui, tr("Start"),
                  settings->versus.is_custom ? tr("custom") : tr(mode_get(rules.mode)->label), ""))
        versus_start(app);
    if (ui_button(ui, tr("Online"), "", tr("Send a friend a link, or find someone to race.")))
        app_open(app, &online_screen);
    run_seats(app, ui, &rules, seats);
    if (ui_toggle(ui, tr("Custom rules"), &settings->versus.is_custom,
                  tr("Use the mode, board and twists of the custom game.")))
        app_save_setting(app, "versus_custom");
    if (settings->versus.is_custom && ui_button(ui, tr("Change the rules"), "", ""))
        app_open(app, &custom_screen);
    run_names(app, ui, &rules, seats);
}

const Screen versus_screen = {.layout = LAYOUT_MENU, .run = run};
