#include "app/screens/wording.h"

#include <stdlib.h>
#include <string.h>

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

const char *best_text(Ui *ui, const Score *best) {
    return best ? ui_format(ui, tr("best %d"), best->points) : "";
}

const char *duration_text(Ui *ui, int64_t ms) {
    long long seconds = ms / 1000;
    if (seconds < 3600)
        return ui_format(ui, "%lld:%02lld", seconds / 60, seconds % 60);
    return ui_format(ui, "%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

const char *day_text(App *app, Ui *ui, int64_t unix_time) {
    return date_text(ui, app_local_date(app, unix_time));
}

const char *date_text(Ui *ui, Date date) {
    char text[DATE_TEXT_SIZE];
    format_date(text, date);
    return ui_format(ui, "%s", text);
}

bool score_is_versus(const Score *score) {
    return strstr(score->table, "&snakes=") != NULL;
}

const char *table_text(Ui *ui, const Score *score) {
    char *rules = table_describe(score->table);
    const char *text = score->level_name[0] ? ui_format(ui, tr("%s: %s"), score->level_name, rules)
                                            : ui_format(ui, "%s", rules);
    free(rules);
    // Rivals are programs too, but a match against them is the player's own.

    return score->by_program && !score_is_versus(score) ? ui_format(ui, tr("%s (computer)"), text)
                                                        : text;
}

const char *game_text(Ui *ui, const Score *score) {
    if (score->steered != STEERED_WITH_HELP && score->steered != STEERED_BY_OTHER)
        return table_text(ui, score);
    Score plain = *score;
    plain.by_program = false;
    return ui_format(
        ui, score->steered == STEERED_WITH_HELP ? tr("%s (assisted)") : tr("%s (kept replay)"),
        table_text(ui, &plain));
}

const char *ending_text(Ui *ui, const char *subject, Status status, Cause cause, bool had_goal) {
    static const char *const endings[][2] = {
        {N_("You reached the goal."), N_("%s reached the goal.")},
        {N_("You filled the board."), N_("%s filled the board.")},
        {N_("You hit the wall."), N_("%s hit the wall.")},
        {N_("You ran into your own tail."), N_("%s ran into its own tail.")},
    };
    if (status != STATUS_WON && status != STATUS_DEAD)
        return status == STATUS_OVER ? tr("A versus round.") : tr("The game was left unfinished.");
    int which = status == STATUS_WON ? !had_goal : cause == CAUSE_WALL ? 2 : 3;
    return subject ? ui_format(ui, tr(endings[which][1]), subject) : tr(endings[which][0]);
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
    if (person == 0 || person >= PEOPLE_WITH_KEYS)
        return person == 0 ? tr("arrows") : tr("controller");
    const char *text = "";
    const Direction order[] = {DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT};
    for (int i = 0; i < COUNT_OF(order); i++)
        text = ui_format(ui, "%s%s", text,
                         ui_key_name(ui, key_of_person(app_bindings(app), person, order[i])));
    return text;
}
