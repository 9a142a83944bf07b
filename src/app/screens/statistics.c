// How the player has done under one set of rules.
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "base/memory.h"

#include <string.h>

typedef struct {
    int64_t games, points, duration_ms;
    int best;
    int64_t split_ms[SPLIT_COUNT]; // the quickest
    int latest[MAX_CHART_BARS];    // filled from the end
    int latest_count;
} Totals;

static Totals add_up(const App *app, const char *table) {
    Totals totals = {0};
    for (size_t r = app->record_count; r-- > 0;) {
        const Score *score = &app->records[r].score;
        if (!score->ranked || strcmp(score->table, table) != 0)
            continue;
        totals.games++;
        totals.points += score->points;
        totals.duration_ms += score->duration_ms;
        totals.best = MAX(totals.best, score->points);
        for (int i = 0; i < SPLIT_COUNT; i++)
            if (score->split_ms[i] &&
                (!totals.split_ms[i] || score->split_ms[i] < totals.split_ms[i]))
                totals.split_ms[i] = score->split_ms[i];
        if (totals.latest_count < MAX_CHART_BARS)
            totals.latest[MAX_CHART_BARS - ++totals.latest_count] = score->points;
    }
    return totals;
}

static void step_table(App *app, const char *table, int step) {
    const Record *tables[MAX_TABLES];
    int count = records_tables(app, tables);
    for (int i = 0; i < count; i++)
        if (strcmp(tables[i]->score.table, table) == 0)
            app->picked.table = tables[cycled(i, step, count)]->serial;
}

static void run(App *app, Ui *ui) {
    const Score *sample = &records_find(app, app->picked.table)->score;
    Totals totals = add_up(app, sample->table);
    ui_title(ui, "Statistics", "");
    int step = ui_choice(ui, "Rules", table_text(ui, sample), "");
    if (step)
        step_table(app, sample->table, step);

    ui_chart(ui, "Your latest scores", totals.latest + MAX_CHART_BARS - totals.latest_count,
             totals.latest_count);
    ui_row(ui, false, CELLS("Games", number_text(ui, totals.games)));
    ui_row(ui, false, CELLS("Best score", number_text(ui, totals.best)));
    long long tenths = totals.points * 10 / MAX(totals.games, 1);
    ui_row(ui, false, CELLS("Mean score", ui_format(ui, "%lld.%lld", tenths / 10, tenths % 10)));
    ui_row(ui, false, CELLS("Time played", duration_text(ui, totals.duration_ms)));
    for (int i = 0; i < SPLIT_COUNT; i++)
        ui_row(ui, false,
               CELLS(ui_format(ui, "Quickest to %d foods", split_foods(i)),
                     totals.split_ms[i] ? duration_text(ui, totals.split_ms[i]) : "-"));
}

const Screen statistics_screen = {.layout = LAYOUT_MENU, .run = run};
