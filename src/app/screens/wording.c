#include "app/screens/wording.h"

#include <stdlib.h>

const char *number_text(Ui *ui, int64_t number) {
    return ui_format(ui, "%lld", (long long)number);
}

const char *count_text(Ui *ui, int64_t count, const char *noun) {
    return ui_format(ui, "%lld %s%s", (long long)count, noun, count == 1 ? "" : "s");
}

const char *best_text(Ui *ui, int points) {
    return points < 0 ? "" : ui_format(ui, "best %d", points);
}

const char *duration_text(Ui *ui, int64_t ms) {
    long long seconds = ms / 1000;
    if (seconds < 3600)
        return ui_format(ui, "%lld:%02lld", seconds / 60, seconds % 60);
    return ui_format(ui, "%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

const char *day_text(Ui *ui, int64_t unix_time) {
    char text[DATE_TEXT_SIZE];
    format_date(text, date_at(unix_time));
    return ui_format(ui, "%s", text);
}

const char *table_text(Ui *ui, const Score *score) {
    char *rules = table_describe(score->table);
    const char *text =
        ui_format(ui, "%s%s%s%s", score->level_name, score->level_name[0] ? ": " : "", rules,
                  score->by_program ? " (computer)" : "");
    free(rules);
    return text;
}

const char *ending_text(Ui *ui, Seat seat, Status status, Cause cause, bool had_goal) {
    const char *who = seat == SEAT_HUMAN ? "You" : ui_format(ui, "The %s", seat_name(seat));
    if (status == STATUS_WON)
        return ui_format(ui, "%s %s.", who, had_goal ? "reached the goal" : "filled the board");
    if (status == STATUS_DEAD && cause == CAUSE_WALL)
        return ui_format(ui, "%s hit the wall.", who);
    if (status == STATUS_DEAD)
        return ui_format(ui, "%s ran into %s own tail.", who, seat == SEAT_HUMAN ? "your" : "its");
    return status == STATUS_OVER ? "A versus round." : "The game was left unfinished.";
}

const char *seat_title(Ui *ui, const Seat seats[], int snake) {
    const char *kind = seats[snake] == SEAT_HUMAN ? "Player" : seat_name(seats[snake]);
    return ui_format(ui, "%s %d", ui_capital(ui, kind), snake + 1);
}

const char *controls_name(const App *app, Ui *ui, int person) {
    const Key *keys = app->settings.keys;
    if (person != 1)
        return person == 0 ? "arrows" : person == 2 ? "IJKL" : "controller";
    return ui_format(ui, "%s%s%s%s", ui_key_name(ui, keys[BIND_UP]),
                     ui_key_name(ui, keys[BIND_LEFT]), ui_key_name(ui, keys[BIND_DOWN]),
                     ui_key_name(ui, keys[BIND_RIGHT]));
}
