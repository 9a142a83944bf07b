#include "app/screens/wording.h"

#include <stdlib.h>

const char *number_text(Ui *ui, int64_t number) {
    return ui_format(ui, "%lld", (long long)number);
}

const char *foods_text(Ui *ui, int count) {
    return ui_format(ui, tr_count("%d food", "%d foods", count), count);
}

const char *days_text(Ui *ui, int count) {
    return ui_format(ui, tr_count("%d day", "%d days", count), count);
}

const char *then_text(Ui *ui, const char *first, const char *second) {
    return *first ? ui_format(ui, tr("%s %s"), first, second) : second;
}

const char *best_text(Ui *ui, int points) {
    return points < 0 ? "" : ui_format(ui, tr("best %d"), points);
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
    const char *text = score->level_name[0] ? ui_format(ui, tr("%s: %s"), score->level_name, rules)
                                            : ui_format(ui, "%s", rules);
    free(rules);
    return score->by_program ? ui_format(ui, tr("%s (computer)"), text) : text;
}

const char *ending_text(Seat seat, Status status, Cause cause, bool had_goal) {
    static const char *const endings[][3] = {
        {N_("You reached the goal."), N_("The autopilot reached the goal."),
         N_("The bot reached the goal.")},
        {N_("You filled the board."), N_("The autopilot filled the board."),
         N_("The bot filled the board.")},
        {N_("You hit the wall."), N_("The autopilot hit the wall."), N_("The bot hit the wall.")},
        {N_("You ran into your own tail."), N_("The autopilot ran into its own tail."),
         N_("The bot ran into its own tail.")},
    };
    int who = seat == SEAT_HUMAN ? 0 : seat == SEAT_BOT ? 2 : 1;
    if (status == STATUS_WON)
        return tr(endings[had_goal ? 0 : 1][who]);
    if (status == STATUS_DEAD)
        return tr(endings[cause == CAUSE_WALL ? 2 : 3][who]);
    return status == STATUS_OVER ? tr("A versus round.") : tr("The game was left unfinished.");
}

const char *seat_label(Seat seat) {
    static const char *const labels[SEAT_COUNT] = {N_("player"), N_("easy"),      N_("medium"),
                                                   N_("hard"),   N_("autopilot"), N_("bot")};
    return tr(labels[seat]);
}

const char *seat_title(Ui *ui, const Seat seats[], int snake) {
    return ui_format(ui, tr("%s %d"), ui_capital(ui, seat_label(seats[snake])), snake + 1);
}

const char *controls_name(App *app, Ui *ui, int person) {
    const Key *keys = app_settings(app)->keys;
    if (person != 1)
        return person == 0 ? tr("arrows") : person == 2 ? "IJKL" : tr("controller");
    return ui_format(ui, "%s%s%s%s", ui_key_name(ui, keys[BIND_UP]),
                     ui_key_name(ui, keys[BIND_LEFT]), ui_key_name(ui, keys[BIND_DOWN]),
                     ui_key_name(ui, keys[BIND_RIGHT]));
}
