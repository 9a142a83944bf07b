// The leaderboard's tables that have entries.
#include "app/screens/leaders.h"
#include "app/screens/wording.h"
#include "formats/campaign.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OWN_TABLES = 50 };

static int *page_of(App *app) {
    static const Module module = {sizeof(int), NULL};
    return app_state(app, &module);
}

static void run_row(App *app, Ui *ui, Score like, const char *note) {
    if (ui_row(ui, false, CELLS(table_text(ui, &like), note)))
        leaders_open(app, &like);
}

// The modes, today's game, and whatever else the player has played.
static void run_likely_tables(App *app, Ui *ui) {
    ui_text(ui, tr("This server cannot list its tables. Here are the usual ones, and yours."));
    ScoreList own = records_find(app, &(ScoreQuery){FIND_TABLES, .limit = MOST_OWN_TABLES});
    for (int i = 0; i < own.count; i++)
        run_row(app, ui, own.scores[i], NULL);
    for (int n = 0; n <= solo_mode_count(); n++) {
        Rules rules = paced_rules(app, solo_mode(n));
        if (n == solo_mode_count())
            rules_daily(&rules, date_at(app_unix_time(app)), 0);
        rules_settle(&rules);
        Score like = {0};
        table_key(like.table, &rules, false);
        bool is_listed = false;
        for (int i = 0; i < own.count; i++)
            is_listed |= strcmp(own.scores[i].table, like.table) == 0;
        if (!is_listed)
            run_row(app, ui, like, NULL);
    }
}

static void run(App *app, Ui *ui) {
    const TableList *list = rankings_tables(app, *page_of(app));
    const Enquiry *enquiry = &list->enquiry;
    ui_title(ui, tr("Tables"), "");
    enquiry_controls(app, ui, enquiry, tr("Each set of rules has its own."), page_of(app));
    if (enquiry->is_old_server)
        run_likely_tables(app, ui);
    else if (enquiry->count > 0)
        ui_columns(ui, CELLS(tr("Rules"), tr("Players")));
    else if (!enquiry->is_waiting && !enquiry->problem.text[0])
        ui_text(ui, tr("No scores yet. Yours could be the first."));
    for (int i = 0; i < enquiry->count; i++)
        run_row(app, ui, list->rows[i], number_text(ui, list->rows[i].points));
}

static Time advance(App *app) {
    return enquiry_wake(app, &rankings_tables(app, *page_of(app))->enquiry);
}

void leader_tables_open(App *app) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run, .advance = advance};
    *page_of(app) = 0;
    app_open(app, &screen);
}
