#include "app/screens/wording.h"

#include "app/screens/seating.h"
#include "formats/campaign.h"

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
    // Translators: joins two sentences.
    return *first ? ui_format(ui, tr("%s %s"), first, second) : second;
}

const char *best_text(Ui *ui, const Score *best) {
    return best ? ui_format(ui, tr("best %s"), merit_text(ui, best)) : "";
}

const char *stopwatch_text(Ui *ui, int64_t ms) {
    // Translators: minutes and seconds, a decimal point, and hundredths.
    return ui_format(ui, tr("%s.%02d"), duration_text(ui, ms), (int)(ms % 1000 / 10));
}

const char *seconds_text(Ui *ui, int64_t ms) {
    return ui_format(ui, tr("%lld.%02d s"), (long long)(ms / 1000), (int)(ms % 1000 / 10));
}

const char *merit_text(Ui *ui, const Score *score) {
    return score_time_ms(score) ? stopwatch_text(ui, score_time_ms(score))
                                : number_text(ui, score->points);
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
    char *text = date_describe(date);
    const char *kept = ui_format(ui, "%s", text);
    free(text);
    return kept;
}

const char *level_title(Ui *ui, const Level *level) {
    const CampaignStage *stage = stage_of_level(level);
    return stage ? tr(stage->title) : ui_format(ui, "%s", level->name);
}

// A level is stored under whatever name it first came with, which need not be a stage's own.
static const char *level_of_table(const Score *score) {
    const char *level = strstr(score->table, "&level=");
    const CampaignStage *stage =
        level ? stage_with_hash(strtoull(level + strlen("&level="), NULL, 16)) : NULL;
    return stage ? tr(stage->title) : score->level_name;
}

const char *table_text(Ui *ui, const Score *score) {
    const char *level = level_of_table(score);
    char *rules = table_describe(score->table);
    const char *text =
        *level ? ui_format(ui, tr("%s: %s"), level, rules) : ui_format(ui, "%s", rules);
    free(rules);
    // Rivals are programs too, but a match against them is the player's own.

    return score->by_program && !score_is_versus(score) ? ui_format(ui, tr("%s (computer)"), text)
                                                        : text;
}

const char *game_text(Ui *ui, const Score *score) {
    if (score->steered == STEERED_ONLINE)
        return ui_format(ui, tr("%s (online)"), table_text(ui, score));
    if (score->steered != STEERED_WITH_HELP && score->steered != STEERED_BY_OTHER)
        return table_text(ui, score);
    Score plain = *score;
    plain.by_program = false;
    return ui_format(
        ui, score->steered == STEERED_WITH_HELP ? tr("%s (assisted)") : tr("%s (kept replay)"),
        table_text(ui, &plain));
}

const char *ending_text(Ui *ui, const char *subject, Status status, const Epitaph *death,
                        bool had_goal) {
    static const Epitaph at_goal = {N_("You reached the goal."), N_("%s reached the goal.")},
                         full = {N_("You filled the board."), N_("%s filled the board.")};
    if (status != STATUS_WON && status != STATUS_DEAD)
        return tr("The game was left unfinished.");
    const Epitaph *words = status == STATUS_DEAD ? death : had_goal ? &at_goal : &full;
    return subject ? ui_format(ui, tr(words->of_name), subject) : tr(words->of_you);
}

const char *winner_text(App *app, Ui *ui, const Score *round) {
    int snake = round->winner - WINNER_FIRST_SNAKE;
    if (round->status != STATUS_OVER || round->winner == WINNER_UNKNOWN)
        return "";
    if (snake < 0)
        return tr("a draw");
    bool is_own = round->steered != STEERED_BY_OTHER && round->steered != STEERED_ONLINE;
    return ui_format(ui, tr("%s won"), seat_title(app, ui, round->winner_seat, snake, is_own));
}

const char *round_aim_text(Ui *ui, const Rules *rules) {
    int goal = rules_goal(rules);
    return goal ? ui_format(ui, tr("Eat %s first, or be the last alive."), foods_text(ui, goal))
                : tr("The last snake alive takes the round.");
}
