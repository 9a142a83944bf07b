// The player's scores: the tables, the games in one, and the latest games.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

#include <string.h>

enum { MAX_ROWS = 100 };

typedef struct {
    int64_t table; // the serial of one of its records
} ShownTable;

static ShownTable *shown_of(App *app) {
    static const Module module = {sizeof(ShownTable), NULL};
    return app_state(app, &module);
}

// Fills `rows` with a table's best games, best first, and returns how many.
static int rank(App *app, const char *table, const Record *rows[MAX_ROWS]) {
    size_t total;
    const Record *records = records_all(app, &total);
    int count = 0;
    for (size_t r = 0; r < total; r++) {
        const Record *record = &records[r];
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
    const Score *sample = &records_find(app, shown_of(app)->table)->score;
    const Record *rows[MAX_ROWS];
    int count = rank(app, sample->table, rows);
    ui_title(ui, tr("Best games"), table_text(ui, sample));
    ui_columns(ui, CELLS(tr("Rank"), tr("Name"), tr("Score"), tr("Time"), tr("Date")));
    for (int i = 0; i < count; i++) {
        const Score *score = &rows[i]->score;
        if (ui_row(ui, rows[i]->serial == session_facts(app)->record,
                   CELLS(number_text(ui, i + 1),
                         ui_format(ui, "%s", score->name[0] ? score->name : tr("You")),
                         number_text(ui, score->points), duration_text(ui, score->duration_ms),
                         day_text(ui, score->played_at))))
            stored_game_open(app, rows[i]);
    }
}

static void run_recent(App *app, Ui *ui) {
    size_t total;
    const Record *records = records_all(app, &total);
    ui_title(ui, tr("Recent games"), "");
    ui_columns(ui, CELLS(tr("Rules"), tr("Score"), tr("Date")));
    for (size_t i = 0; i < total && i < MAX_ROWS; i++) {
        const Record *record = &records[total - 1 - i];
        const Score *score = &record->score;
        if (ui_row(ui, false,
                   CELLS(table_text(ui, score), number_text(ui, score->points),
                         day_text(ui, score->played_at))))
            stored_game_open(app, record);
    }
}

static void run(App *app, Ui *ui) {
    size_t total;
    records_all(app, &total);
    static const Screen table_screen = {.layout = LAYOUT_MENU, .run = run_table};
    static const Screen recent_screen = {.layout = LAYOUT_MENU, .run = run_recent};
    ui_title(ui, tr("Scores"), total ? "" : tr("Nothing yet. Every game you finish is kept."));
    const Record *tables[MAX_TABLES];
    int count = records_tables(app, tables);
    if (total && ui_button(ui, tr("Recent games"), "", tr("Every game, with its replay.")))
        app_open(app, &recent_screen);
    if (count && ui_button(ui, tr("Statistics"), "", tr("Your scores over time.")))
        statistics_open(app, tables[0]);
    if (*app_server(app) &&
        ui_button(ui, tr("Leaderboard"), "", tr("The best games from everyone.")))
        leaders_open(app, NULL);
    if (count)
        ui_columns(ui, CELLS(tr("Rules"), tr("Best")));
    for (int i = 0; i < count; i++) {
        const Score *best = &tables[i]->score;
        if (ui_row(ui, false, CELLS(table_text(ui, best), number_text(ui, best->points)))) {
            shown_of(app)->table = tables[i]->serial;
            app_open(app, &table_screen);
        }
    }
}

const Screen scores_screen = {.layout = LAYOUT_MENU, .run = run};
