#include "app/screens/seating.h"

#include "app/live/people.h"
#include "app/screens/steering.h"

const char *seat_label(Seat seat) {
    static const char *const labels[SEAT_COUNT] = {N_("player"), N_("easy"),      N_("medium"),
                                                   N_("hard"),   N_("autopilot"), N_("bot")};
    return tr(labels[seat]);
}

char *person_name(App *app, int snake) {
    Settings *settings = app_settings(app);
    return snake == 0 ? settings->name : settings->versus.names[snake - 1];
}

const char *person_name_setting(int snake) {
    static const char *const names[MAX_SNAKES] = {"name", "name_2", "name_3", "name_4"};
    return names[snake];
}

const char *seat_title(App *app, Ui *ui, Seat seat, int snake, bool is_own) {
    // The initial tells the strength.
    static const char *const rivals[SEAT_COUNT][MAX_SNAKES] = {
        // Translators: rivals' names. Those of one strength share their initial.
        [SEAT_EASY] = {N_("Pom"), N_("Pip"), N_("Pea"), N_("Pod")},
        [SEAT_MEDIUM] = {N_("Sol"), N_("Sly"), N_("Sage"), N_("Sid")},
        [SEAT_HARD] = {N_("Fox"), N_("Fang"), N_("Fury"), N_("Flint")},
    };
    if (rivals[seat][snake])
        return tr(rivals[seat][snake]);
    if (seat == SEAT_HUMAN && is_own && *person_name(app, snake))
        return ui_format(ui, "%s", person_name(app, snake));
    // Translators: a kind of seat and its number, such as "Player 2".
    return ui_format(ui, tr("%s %d"), ui_capital(ui, seat_label(seat)), snake + 1);
}

const char *letters_name(App *app, Ui *ui, int person) {
    const char *text = "";
    const Direction order[] = {DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT};
    for (int i = 0; i < COUNT_OF(order); i++)
        text = ui_format(ui, "%s%s", text,
                         ui_key_name(ui, key_of_person(app_bindings(app), person, order[i])));
    return text;
}

const char *controls_name(App *app, Ui *ui, const Rules *rules, const Seat seats[], int snake) {
    int person = person_of_snake(rules, seats, snake);
    if (person == 0)
        return steering_name(app);
    return app_has_touch(app) || person >= PEOPLE_WITH_KEYS ? tr("controller")
                                                            : letters_name(app, ui, person);
}
