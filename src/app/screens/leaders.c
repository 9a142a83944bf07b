// One table of the leaderboard, and one entry of it.
#include "app/screens/leaders.h"

#include "app/screens/wording.h"
#include "app/services/leaderboard.h"

#define SECOND MILLISECONDS(1000)

static const Screen entry_screen;

typedef struct {
    Score like; // a game of the table on show
    int page;
    Leader picked;
    bool can_remove;
} LeaderList;

static LeaderList *list_of(App *app) {
    static const Module module = {sizeof(LeaderList), NULL};
    return app_state(app, &module);
}

void enquiry_controls(App *app, Ui *ui, const Enquiry *enquiry, const char *subtitle, int *page) {
    int seconds = (int)((app_now(app) - enquiry->asked_at) / SECOND);
    ui->view.subtitle = !enquiry->is_waiting ? subtitle
                        : seconds == 0       ? tr("Asking the server...")
                                       : ui_format(ui, tr("Asking the server... %d s"), seconds);
    if (*page > 0 || enquiry->has_more) {
        int step = ui_choice(ui, tr("Page"), number_text(ui, *page + 1), "");
        if (step < 0 ? *page > 0 : enquiry->has_more && enquiry->page == *page)
            *page += step;
    }
    bool has_failed = enquiry->problem.text[0] && !enquiry->is_old_server;
    if ((has_failed && ui_button(ui, tr("Try again"), "", "")) ||
        ui_key(ui, app_bindings(app)->of[BIND_RESTART], tr("refresh")))
        rankings_refresh(app);
    if (has_failed)
        ui_text(ui, ui_capital(ui, enquiry->problem.text));
}

Time enquiry_wake(App *app, const Enquiry *enquiry) {
    Time waited = app_now(app) - enquiry->asked_at;
    return enquiry->is_waiting ? app_now(app) + SECOND - waited % SECOND : TIME_NEVER;
}

// An older server gives only ticks, which tell the time unless the speed changes.
static const char *time_text(Ui *ui, const char *table, const Leader *leader) {
    if (table_is_timed(table))
        return leader->time_ms > 0 ? stopwatch_text(ui, leader->time_ms) : "-";
    if (leader->duration_ms > 0)
        return stopwatch_text(ui, leader->duration_ms);
    Rules rules = {0};
    table_rules(&rules, table);
    return twists_any(rules.twists, TRAIT_CHANGES_SPEED)
               ? "-"
               : stopwatch_text(ui, (int64_t)leader->ticks * rules.tick_ms);
}

static int page_of(const Leader *leader) {
    return leader->rank > 0 ? (leader->rank - 1) / RANKING_ROWS % (INT32_MAX / 100) : 0;
}

static void remove_entry(App *app) {
    leaderboard_remove(app, list_of(app)->like.table, &list_of(app)->picked);
    app_close(app, &entry_screen);
}

static void run_entry(App *app, Ui *ui) {
    LeaderList *list = list_of(app);
    const Leader *leader = &list->picked;
    const char *result = leader->time_ms > 0
                             ? ui_format(ui, tr("Number %d, in %s."), leader->rank,
                                         stopwatch_text(ui, leader->time_ms))
                             : ui_format(ui,
                                         tr_count("Number %d, with %d point.",
                                                  "Number %d, with %d points.", leader->points),
                                         leader->rank, leader->points);
    ui_title(ui, ui_format(ui, "%s", leader->name), result);
    if (ui_button(ui, tr("Watch"), "", ""))
        replay_load_and_use(app, REQUEST_FETCH_REPLAY, leader->id, TO_WATCH);
    if (ui_button(ui, tr("Race its ghost"), "", tr("With the same food.")))
        replay_load_and_use(app, REQUEST_FETCH_REPLAY, leader->id, TO_RACE);
    if (page_of(leader) != list->page && ui_button(ui, tr("Go to its page"), "", "")) {
        list->page = page_of(leader);
        app_back(app);
    }
    if (list->can_remove && ui_button(ui, tr("Remove"), "", tr("From the leaderboard.")))
        confirm_open(app, tr("Remove this entry?"),
                     then_text(ui, result, tr("Your next best takes its place, if you sent one.")),
                     tr("Remove"), remove_entry);
}

static const Screen entry_screen = {.layout = LAYOUT_MENU, .run = run_entry};

static void run_row(App *app, Ui *ui, const Ranking *ranking, const Leader *leader) {
    LeaderList *list = list_of(app);
    bool is_own = ranking->own.rank && leader->id == ranking->own.id;
    if (ui_row(ui, is_own,
               CELLS(number_text(ui, leader->rank), ui_format(ui, "%s", leader->name),
                     number_text(ui, leader->points), time_text(ui, list->like.table, leader)))) {
        list->picked = *leader;
        list->can_remove = is_own && !ranking->enquiry.is_old_server;
        app_open(app, &entry_screen);
    }
}

static const Ranking *ranking_on_show(App *app) {
    return rankings_page(app, list_of(app)->like.table, list_of(app)->page);
}

static void run(App *app, Ui *ui) {
    const Ranking *ranking = ranking_on_show(app);
    const Enquiry *enquiry = &ranking->enquiry;
    const Leader *own = ranking->own.rank ? &ranking->own : NULL;
    ui_title(ui, tr("Leaderboard"), "");
    if (ui_button(ui, tr("Table"), table_text(ui, &list_of(app)->like), ""))
        leader_tables_open(app);
    enquiry_controls(app, ui, enquiry,
                     own ? ui_format(ui, tr("%s is number %d."), own->name, own->rank)
                         : tr("Each name's best game."),
                     &list_of(app)->page);
    if (enquiry->count > 0 || own)
        ui_columns(ui, CELLS(tr("Rank"), tr("Name"), tr("Score"), tr("Time")));
    else if (!enquiry->is_waiting && !enquiry->problem.text[0] && enquiry->page == 0)
        ui_text(ui, tr("No scores yet. Yours could be the first."));
    if (own && page_of(own) < enquiry->page)
        run_row(app, ui, ranking, own);
    for (int i = 0; i < enquiry->count; i++)
        run_row(app, ui, ranking, &ranking->rows[i]);
    if (own && page_of(own) > enquiry->page)
        run_row(app, ui, ranking, own);
}

static Time advance(App *app) {
    return enquiry_wake(app, &ranking_on_show(app)->enquiry);
}

void leaders_open(App *app, const Score *like) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run, .advance = advance};
    LeaderList *list = list_of(app);
    *list = (LeaderList){.like = like ? *like : (Score){0}};
    if (!like) {
        Rules rules = paced_rules(app, (ModeId)app_settings(app)->mode);
        rules_settle(&rules);
        table_key(list->like.table, &rules, false);
    }
    app_open(app, &screen);
}
