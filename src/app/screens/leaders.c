// The leaderboard, and one entry of it.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/services/leaderboard.h"

#include <string.h>

// The usual tables are the modes and then today's game.
enum { DAILY_BOARD = MODE_COUNT, BOARD_COUNT };

enum { MAX_LEADERS = 50 };

typedef struct {
    int board;  // of the usual ones
    Score like; // a game of the table on show
    bool loading;
    Error problem;
    Leader leaders[MAX_LEADERS], picked;
    int count;
} LeaderList;

static LeaderList *list_of(App *app) {
    static const Module module = {sizeof(LeaderList), NULL};
    return app_state(app, &module);
}

static void board_key(App *app, int board, char table[TABLE_KEY_SIZE]) {
    Rules rules;
    if (board == DAILY_BOARD)
        rules_daily(&rules, date_at(app_unix_time(app)), 0);
    else
        rules = paced_rules(app, (ModeId)board);
    rules_settle(&rules);
    table_key(table, &rules, false);
}

static void take_leaders(App *app, const Request *request, const Reply *reply) {
    LeaderList *list = list_of(app);
    if (strcmp(request->name, list->like.table) != 0)
        return;
    list->loading = false;
    list->count = reply->failed ? 0 : MIN(reply->count, MAX_LEADERS);
    for (int i = 0; i < list->count; i++)
        list->leaders[i] = reply->leaders[i];
    if (reply->failed)
        list->problem = reply->message;
}

static void load_table(App *app, const Score *like) {
    LeaderList *list = list_of(app);
    list->like = *like;
    list->loading = true;
    list->count = 0;
    list->problem.text[0] = '\0';
    app_request(app, leaderboard_query(app, like->table, MAX_LEADERS), take_leaders);
}

static void load_board(App *app, int board) {
    Score like = {0};
    board_key(app, list_of(app)->board = board, like.table);
    load_table(app, &like);
}

static int next_board(int board, int step) {
    do
        board = cycled(board, step, BOARD_COUNT);
    while (board != DAILY_BOARD && mode_get((ModeId)board)->is_for_versus);
    return board;
}

static void run_entry(App *app, Ui *ui) {
    const Leader *leader = &list_of(app)->picked;
    ui_title(
        ui, ui_format(ui, "%s", leader->name),
        ui_format(ui,
                  tr_count("Number %d, with %d point", "Number %d, with %d points", leader->points),
                  leader->rank, leader->points));
    if (ui_button(ui, tr("Watch"), "", ""))
        replay_load_and_use(app, REQUEST_FETCH_REPLAY, leader->id, TO_WATCH);
    if (ui_button(ui, tr("Race its ghost"), "", tr("With the same food.")))
        replay_load_and_use(app, REQUEST_FETCH_REPLAY, leader->id, TO_RACE);
}

static void run(App *app, Ui *ui) {
    LeaderList *list = list_of(app);
    static const Screen entry_screen = {.layout = LAYOUT_MENU, .run = run_entry};
    bool is_timed = table_is_timed(list->like.table);
    ui_title(ui, tr("Leaderboard"), "");
    int step = ui_choice(ui, tr("Rules"), table_text(ui, &list->like), "");
    if (step)
        load_board(app, next_board(list->board, step));

    if (list->loading)
        ui_text(ui, tr("Asking the server..."));
    else if (list->problem.text[0])
        ui_text(ui, ui_capital(ui, list->problem.text));
    else if (list->count == 0)
        ui_text(ui, tr("No scores yet. Yours could be the first."));
    else
        ui_columns(ui,
                   CELLS(tr("Rank"), tr("Name"), tr("Score"), is_timed ? tr("Time") : tr("Ticks")));
    for (int i = 0; i < list->count; i++) {
        const Leader *leader = &list->leaders[i];
        const char *time = leader->time_ms > 0 ? stopwatch_text(ui, leader->time_ms) : "-";
        if (ui_row(ui, strcmp(leader->name, app_settings(app)->name) == 0,
                   CELLS(number_text(ui, leader->rank), ui_format(ui, "%s", leader->name),
                         number_text(ui, leader->points),
                         is_timed ? time : number_text(ui, leader->ticks)))) {
            list->picked = *leader;
            app_open(app, &entry_screen);
        }
    }
}

void leaders_open(App *app, const Score *like) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run};
    if (like)
        load_table(app, like);
    else
        load_board(app, app_settings(app)->mode);
    app_open(app, &screen);
}
