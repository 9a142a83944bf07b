// The player's scores: the tables, the games in one, and the latest games.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

enum { ROWS_A_PAGE = 50 };

typedef struct {
    Score like;                                // a game of the table on show
    int first_table, first_best, first_recent; // rows to skip, in each of the lists
} ScoreLists;

static ScoreLists *lists_of(App *app) {
    static const Module module = {sizeof(ScoreLists), NULL};
    return app_state(app, &module);
}

// One row more than a page shows whether another follows.
static ScoreList find_page(App *app, FindKind kind, const char *table, int first) {
    ScoreQuery query = {kind, .offset = first, .limit = ROWS_A_PAGE + 1};
    text_clean(query.table, sizeof query.table, table);
    return records_find(app, &query);
}

static void run_page_buttons(App *app, Ui *ui, ScoreList rows, int *first) {
    int step = rows.count > ROWS_A_PAGE && ui_button(ui, tr("Next page"), "", "");
    step -= *first > 0 && ui_button(ui, tr("Previous page"), "", "");
    if (step) {
        *first += step * ROWS_A_PAGE;
        app_set_focus(app, 0);
    }
}

static const char *page_title(Ui *ui, const char *title, int first) {
    return first ? ui_format(ui, tr("%s, page %d"), title, first / ROWS_A_PAGE + 1) : title;
}

static const char *player_text(Ui *ui, const Score *score) {
    if (score->steered != STEERED_BY_PLAYER)
        return score->steered == STEERED_WITH_HELP ? tr("Assisted") : tr("Computer");
    return score->name[0] ? ui_format(ui, "%s", score->name) : tr("You");
}

static void run_best(App *app, Ui *ui) {
    ScoreLists *lists = lists_of(app);
    ScoreList rows = find_page(app, FIND_BEST, lists->like.table, lists->first_best);
    ui_title(ui, page_title(ui, tr("Best games"), lists->first_best), table_text(ui, &lists->like));
    ui_columns(ui, CELLS(tr("Rank"), tr("Name"), tr("Score"), tr("Time"), tr("Date")));
    for (int i = 0; i < MIN(rows.count, ROWS_A_PAGE); i++) {
        const Score *score = &rows.scores[i];
        if (ui_row(ui, score->uid == session_ticket(app)->uid,
                   CELLS(number_text(ui, lists->first_best + i + 1), player_text(ui, score),
                         number_text(ui, score->points),
                         (score_time_ms(score) ? stopwatch_text
                                               : duration_text)(ui, score->duration_ms),
                         day_text(app, ui, score->played_at))))
            stored_game_open(app, score);
    }
    run_page_buttons(app, ui, rows, &lists->first_best);
}

static void run_recent(App *app, Ui *ui) {
    int *first = &lists_of(app)->first_recent;
    ScoreList rows = find_page(app, FIND_RECENT, "", *first);
    ui_title(ui, page_title(ui, tr("Recent games"), *first), "");
    ui_columns(ui, CELLS(tr("Rules"), tr("Result"), tr("Date")));
    for (int i = 0; i < MIN(rows.count, ROWS_A_PAGE); i++) {
        const Score *score = &rows.scores[i];
        const char *winner = winner_text(app, ui, score);
        if (ui_row(ui, false,
                   CELLS(game_text(ui, score), *winner ? winner : merit_text(ui, score),
                         day_text(app, ui, score->played_at))))
            stored_game_open(app, score);
    }
    run_page_buttons(app, ui, rows, first);
}

static void run(App *app, Ui *ui) {
    static const Screen best_screen = {.layout = LAYOUT_MENU, .run = run_best};
    static const Screen recent_screen = {.layout = LAYOUT_MENU, .run = run_recent};
    ScoreLists *lists = lists_of(app);
    ScoreList recent = find_page(app, FIND_RECENT, "", 0);
    bool is_empty = recent.is_ready && recent.count == 0;
    ScoreList rows = find_page(app, FIND_TABLES, "", lists->first_table);
    ui_title(ui, page_title(ui, tr("Scores"), lists->first_table),
             is_empty ? tr("Nothing yet. Every game you finish is kept.") : "");
    if (!is_empty && ui_button(ui, tr("Recent games"), "", tr("Every game, with its replay."))) {
        lists->first_recent = 0;
        app_open(app, &recent_screen);
    }
    if (!is_empty && ui_button(ui, tr("Statistics"), "", tr("Your scores over time.")))
        statistics_open(app);
    if (unfinished_at(app, 0) &&
        ui_button(ui, tr("Unfinished games"), "", tr("Continue or delete them.")))
        app_open(app, &unfinished_screen);
    if (*app_server(app) &&
        ui_button(ui, tr("Leaderboard"), "", tr("The best games from everyone.")))
        leaders_open(app, NULL);
    if (rows.count)
        ui_columns(ui, CELLS(tr("Rules"), tr("Best")));
    for (int i = 0; i < MIN(rows.count, ROWS_A_PAGE); i++) {
        const Score *best = &rows.scores[i];
        if (ui_row(ui, false, CELLS(table_text(ui, best), merit_text(ui, best)))) {
            lists->like = *best;
            lists->first_best = 0;
            app_open(app, &best_screen);
        }
    }
    run_page_buttons(app, ui, rows, &lists->first_table);
}

const Screen scores_screen = {.layout = LAYOUT_MENU, .run = run};
