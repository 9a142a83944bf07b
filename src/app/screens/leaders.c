// The leaderboard, and one entry of it.
#include "app/online.h"
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"

#include <string.h>

// The usual tables are the modes and then today's game.
enum { DAILY_BOARD = MODE_COUNT, BOARD_COUNT };

static void board_key(const App *app, int board, char table[TABLE_KEY_SIZE]) {
    Rules rules;
    if (board == DAILY_BOARD)
        rules_daily(&rules, date_at(app->unix_time), 0);
    else
        rules = paced_rules(app, (ModeId)board);
    table_key(table, &rules, false);
}

static void load_board(App *app, int board) {
    char table[TABLE_KEY_SIZE];
    board_key(app, app->picked.board = board, table);
    online_load(app, table);
}

static const char *board_text(const App *app, Ui *ui) {
    for (size_t i = app->record_count; i-- > 0;)
        if (strcmp(app->records[i].score.table, app->online.table) == 0)
            return table_text(ui, &app->records[i].score);
    Score score = {0};
    memcpy(score.table, app->online.table, TABLE_KEY_SIZE);
    return table_text(ui, &score);
}

static void run_entry(App *app, Ui *ui) {
    const Leader *leader = &app->picked.leader;
    ui_title(
        ui, ui_format(ui, "%s", leader->name),
        ui_format(ui, "Number %d, with %s", leader->rank, count_text(ui, leader->points, "point")));
    if (ui_button(ui, "Watch", "", ""))
        records_ask_replay(app, REQUEST_FETCH_REPLAY, leader->id, TO_WATCH, app->page_serial);
    if (ui_button(ui, "Race its ghost", "", "With the same food."))
        records_ask_replay(app, REQUEST_FETCH_REPLAY, leader->id, TO_RACE, app->page_serial);
}

static void run(App *app, Ui *ui) {
    static const Screen entry_screen = {.layout = LAYOUT_MENU, .run = run_entry};
    ui_title(ui, "Leaderboard", "");
    int step = ui_choice(ui, "Rules", board_text(app, ui), "");
    if (step)
        load_board(app, cycled(app->picked.board, step, BOARD_COUNT));

    if (app->online.loading)
        ui_text(ui, "Asking the server...");
    else if (app->online.problem.text[0])
        ui_text(ui, ui_capital(ui, app->online.problem.text));
    else if (app->online.count == 0)
        ui_text(ui, "No scores yet. Yours could be the first.");
    else
        ui_columns(ui, CELLS("Rank", "Name", "Score", "Ticks"));
    for (int i = 0; i < app->online.count; i++) {
        const Leader *leader = &app->online.leaders[i];
        if (ui_row(ui, strcmp(leader->name, app->settings.name) == 0,
                   CELLS(number_text(ui, leader->rank), ui_format(ui, "%s", leader->name),
                         number_text(ui, leader->points), number_text(ui, leader->ticks)))) {
            app->picked.leader = *leader;
            app_open(app, &entry_screen);
        }
    }
}

void leaders_open(App *app, const char *table) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run};
    if (table)
        online_load(app, table);
    else
        load_board(app, app->settings.mode);
    app_open(app, &screen);
}
