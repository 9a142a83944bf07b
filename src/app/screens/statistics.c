// How the player has done under one set of rules.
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

typedef struct {
    int64_t table; // the serial of one of its records
} Statistics;

static Statistics *statistics_of(App *app) {
    static const Module module = {sizeof(Statistics), NULL};
    return app_state(app, &module);
}

static Totals add_up(App *app, const char *table) {
    size_t total;
    const Record *records = records_all(app, &total);
    Totals totals = {0};
    for (size_t r = total; r-- > 0;) {
        const Score *score = &records[r].score;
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
            statistics_of(app)->table = tables[cycled(i, step, count)]->serial;
}

static void run(App *app, Ui *ui) {
    const Score *sample = &records_find(app, statistics_of(app)->table)->score;
    Totals totals = add_up(app, sample->table);
    ui_title(ui, tr("Statistics"), "");
    int step = ui_choice(ui, tr("Rules"), table_text(ui, sample), "");
    if (step)
        step_table(app, sample->table, step);

    ui_chart(ui, tr("Your latest scores"), totals.latest + MAX_CHART_BARS - totals.latest_count,
             totals.latest_count);
    ui_row(ui, false, CELLS(tr("Games"), number_text(ui, totals.games)));
    ui_row(ui, false, CELLS(tr("Best score"), number_text(ui, totals.best)));
    long long tenths = totals.points * 10 / MAX(totals.games, 1);
    ui_row(ui, false,
           CELLS(tr("Mean score"), ui_format(ui, tr("%lld.%lld"), tenths / 10, tenths % 10)));
    ui_row(ui, false, CELLS(tr("Time played"), duration_text(ui, totals.duration_ms)));
    for (int i = 0; i < SPLIT_COUNT; i++)
        ui_row(
            ui, false,
            CELLS(ui_format(ui,
                            tr_count("Quickest to %d food", "Quickest to %d foods", split_foods(i)),
                            split_foods(i)),
                  totals.split_ms[i] ? duration_text(ui, totals.split_ms[i]) : "-"));
}

void statistics_open(App *app, const Record *of_table) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run};
    statistics_of(app)->table = of_table->serial;
    app_open(app, &screen);
}
