// How the player has done under one set of rules.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

#include <string.h>

// A table is added up a part at a time, however long it is.
enum { GAMES_AT_ONCE = 500 };

typedef struct {
    int64_t games, points, duration_ms;
    int best;
    int64_t split_ms[SPLIT_COUNT]; // the quickest
    int latest[MAX_CHART_BARS];    // filled from the end
    int latest_count;
} Totals;

typedef struct {
    int table;            // from the one that was played last
    int64_t count_serial; // rises when another table is chosen
    bool is_counted, is_last;
    Score like;
    Totals totals;
} Statistics;

static Statistics *statistics_of(App *app) {
    static const Module module = {sizeof(Statistics), NULL};
    return app_state(app, &module);
}

static void add_game(Totals *totals, const Score *score) {
    totals->games++;
    totals->points += score->points;
    totals->duration_ms += score->duration_ms;
    totals->best = MAX(totals->best, score->points);
    for (int i = 0; i < SPLIT_COUNT; i++)
        if (score->split_ms[i] &&
            (!totals->split_ms[i] || score->split_ms[i] < totals->split_ms[i]))
            totals->split_ms[i] = score->split_ms[i];
    if (totals->latest_count < MAX_CHART_BARS)
        totals->latest[MAX_CHART_BARS - ++totals->latest_count] = score->points;
}

static void ask(App *app, ScoreQuery query, ReplyHandler *on_reply) {
    const Statistics *statistics = statistics_of(app);
    memcpy(query.table, statistics->like.table, TABLE_KEY_SIZE);
    app_request_for_page(
        app,
        (Request){.kind = REQUEST_FIND_SCORES, .query = query, .context = statistics->count_serial},
        on_reply);
}

static void take_games(App *app, const Request *request, const Reply *reply) {
    Statistics *statistics = statistics_of(app);
    app_report_storage(app, request, reply);
    if (request->context != statistics->count_serial || reply->failed)
        return;
    for (int i = 0; i < reply->count; i++)
        add_game(&statistics->totals, &reply->scores[i]);
    statistics->is_counted = reply->count < GAMES_AT_ONCE;
    if (!statistics->is_counted)
        ask(app,
            (ScoreQuery){FIND_LATEST, .value = reply->scores[reply->count - 1].id,
                         .limit = GAMES_AT_ONCE},
            take_games);
}

static void take_table(App *app, const Request *request, const Reply *reply) {
    Statistics *statistics = statistics_of(app);
    app_report_storage(app, request, reply);
    if (request->context != statistics->count_serial || reply->count == 0)
        return;
    statistics->like = reply->scores[0];
    statistics->is_last = reply->count == 1;
    ask(app, (ScoreQuery){FIND_LATEST, .limit = GAMES_AT_ONCE}, take_games);
}

static void count_table(App *app, int table) {
    Statistics *statistics = statistics_of(app);
    *statistics = (Statistics){table, statistics->count_serial + 1, .is_last = true,
                               .like = statistics->like};
    ask(app, (ScoreQuery){FIND_TABLES, .offset = table, .limit = 2}, take_table);
}

static void show_totals(Ui *ui, const Totals *totals) {
    ui_chart(ui, tr("Latest scores"), totals->latest + MAX_CHART_BARS - totals->latest_count,
             totals->latest_count);
    ui_row(ui, false, CELLS(tr("Games"), number_text(ui, totals->games)));
    ui_row(ui, false, CELLS(tr("Best score"), number_text(ui, totals->best)));
    long long tenths = (totals->points * 10 + totals->games / 2) / MAX(totals->games, 1);
    ui_row(ui, false,
           CELLS(tr("Mean score"), ui_format(ui, tr("%lld.%lld"), tenths / 10, tenths % 10)));
    ui_row(ui, false, CELLS(tr("Time played"), duration_text(ui, totals->duration_ms)));
    for (int i = 0; i < SPLIT_COUNT; i++)
        ui_row(
            ui, false,
            CELLS(ui_format(ui,
                            tr_count("Quickest to %d food", "Quickest to %d foods", split_foods(i)),
                            split_foods(i)),
                  totals->split_ms[i] ? stopwatch_text(ui, totals->split_ms[i]) : "-"));
}

static void run(App *app, Ui *ui) {
    const Statistics *statistics = statistics_of(app);
    ui_title(ui, tr("Statistics"), "");
    if (!statistics->like.table[0]) {
        ui_text(ui, tr("Each game that ends in a crash or a win is counted here."));
        return;
    }
    int step = ui_choice(ui, tr("Rules"), table_text(ui, &statistics->like), "");
    if (step > 0 || (step < 0 && statistics->table > 0))
        count_table(app, step > 0 && statistics->is_last ? 0 : statistics->table + step);
    if (!statistics->is_counted)
        return;
    if (score_is_a_time(&statistics->like))
        ui_row(ui, false, CELLS(tr("Best time"), merit_text(ui, &statistics->like)));
    show_totals(ui, &statistics->totals);
}

void statistics_open(App *app) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run};
    app_open(app, &screen);
    statistics_of(app)->like = (Score){0};
    count_table(app, 0);
}
