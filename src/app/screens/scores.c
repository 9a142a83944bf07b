// The player's scores: the tables, the games in one, and one game.
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"

#include <string.h>

enum { MAX_ROWS = 100 };

static void open_game(App *app, const Record *record) {
    app->picked.record = record->serial;
    app_open(app, &game_screen);
}

static void run_game(App *app, Ui *ui) {
    const Score *score = &records_find(app, app->picked.record)->score;
    ui_title(ui, count_text(ui, score->points, "point"), table_text(ui, score));
    ui_text(ui, ui_format(ui, "%s Length %d after %s, on %s.",
                          ending_text(ui, SEAT_HUMAN, score->status, score->cause,
                                      score->level_hash != 0),
                          score->length, duration_text(ui, score->duration_ms),
                          day_text(ui, score->played_at)));
    if (score->id == 0) {
        ui_text(ui, "Its replay is not saved.");
        return;
    }
    if (ui_button(ui, "Watch", "", ""))
        records_ask_replay(app, REQUEST_LOAD_REPLAY, score->id, TO_WATCH, app->page_serial);
    if (score->status != STATUS_OVER && ui_button(ui, "Race its ghost", "", "With the same food."))
        records_ask_replay(app, REQUEST_LOAD_REPLAY, score->id, TO_RACE, app->page_serial);
    if (app->in_browser && ui_button(ui, "Share", "", "A link that holds the whole game."))
        records_ask_replay(app, REQUEST_LOAD_REPLAY, score->id, TO_SHARE, app->page_serial);
    send_button(app, ui, app->picked.record);
}

// Fills `rows` with a table's best games, best first, and returns how many.
static int rank(const App *app, const char *table, const Record *rows[MAX_ROWS]) {
    int count = 0;
    for (size_t r = 0; r < app->record_count; r++) {
        const Record *record = &app->records[r];
        if (!record->score.ranked || strcmp(record->score.table, table) != 0)
            continue;
        int i = count < MAX_ROWS ? count++ : MAX_ROWS;
        for (; i > 0 && score_beats(&record->score, &rows[i - 1]->score); i--)
            if (i < MAX_ROWS)
                rows[i] = rows[i - 1];
        if (i < MAX_ROWS)
            rows[i] = record;
    }
    return count;
}

static void run_table(App *app, Ui *ui) {
    const Score *sample = &records_find(app, app->picked.table)->score;
    const Record *rows[MAX_ROWS];
    int count = rank(app, sample->table, rows);
    ui_title(ui, "Best games", table_text(ui, sample));
    ui_columns(ui, CELLS("Rank", "Name", "Score", "Time", "Date"));
    for (int i = 0; i < count; i++) {
        const Score *score = &rows[i]->score;
        if (ui_row(ui, rows[i]->serial == app->session.record,
                   CELLS(number_text(ui, i + 1),
                         ui_format(ui, "%s", score->name[0] ? score->name : "You"),
                         number_text(ui, score->points), duration_text(ui, score->duration_ms),
                         day_text(ui, score->played_at))))
            open_game(app, rows[i]);
    }
}

static void run_recent(App *app, Ui *ui) {
    ui_title(ui, "Recent games", "");
    ui_columns(ui, CELLS("Rules", "Score", "Date"));
    for (size_t i = 0; i < app->record_count && i < MAX_ROWS; i++) {
        const Record *record = &app->records[app->record_count - 1 - i];
        const Score *score = &record->score;
        if (ui_row(ui, false,
                   CELLS(table_text(ui, score), number_text(ui, score->points),
                         day_text(ui, score->played_at))))
            open_game(app, record);
    }
}

static void run(App *app, Ui *ui) {
    static const Screen table_screen = {.layout = LAYOUT_MENU, .run = run_table};
    static const Screen recent_screen = {.layout = LAYOUT_MENU, .run = run_recent};
    ui_title(ui, "Scores", app->record_count ? "" : "Nothing yet. Every game you finish is kept.");
    const Record *tables[MAX_TABLES];
    int count = records_tables(app, tables);
    if (app->record_count && ui_button(ui, "Recent games", "", "Every game, with its replay."))
        app_open(app, &recent_screen);
    if (count && ui_button(ui, "Statistics", "", "Your scores over time.")) {
        app->picked.table = tables[0]->serial;
        app_open(app, &statistics_screen);
    }
    if (app->server[0] && ui_button(ui, "Leaderboard", "", "The best games from everyone."))
        leaders_open(app, NULL);
    if (count)
        ui_columns(ui, CELLS("Rules", "Best"));
    for (int i = 0; i < count; i++) {
        const Score *best = &tables[i]->score;
        if (ui_row(ui, false, CELLS(table_text(ui, best), number_text(ui, best->points)))) {
            app->picked.table = tables[i]->serial;
            app_open(app, &table_screen);
        }
    }
}

const Screen scores_screen = {.layout = LAYOUT_MENU, .run = run};
const Screen game_screen = {.layout = LAYOUT_MENU, .run = run_game};
