// Today's game.
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/session.h"

static void run(App *app, Ui *ui) {
    Rules rules;
    rules_daily(&rules, date_at(app->unix_time), 0);
    char table[TABLE_KEY_SIZE];
    table_key(table, &rules, false);
    const Record *best = records_best(app, table);
    int streak = records_streak(app);

    ui_title(ui, "Daily game",
             ui_format(ui, "%s, on a %dx%d board", day_text(ui, app->unix_time), rules.width,
                       rules.height));
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(rules.twists, id))
            ui_text(ui, ui_format(ui, "%s: %s", ui_capital(ui, twist_name(id)), twist_help(id)));
    ui_text(ui, ui_format(ui, "Today's best: %s. Streak: %s.",
                          best ? number_text(ui, best->score.points) : "none yet",
                          count_text(ui, streak, "day")));

    if (ui_button(ui, "Play", "", "As often as you like. A new game comes at midnight UTC."))
        session_start(app, &(Launch){.rules = &rules});
    if (best && best->score.id && ui_button(ui, "Race your best", "", "Against its ghost."))
        records_ask_replay(app, REQUEST_LOAD_REPLAY, best->score.id, TO_RACE, app->page_serial);
    if (app->server[0] && ui_button(ui, "Leaderboard", "", "Today's best from everyone."))
        leaders_open(app, table);
}

const Screen daily_screen = {.layout = LAYOUT_MENU, .run = run};
