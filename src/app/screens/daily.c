// Today's game.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

static void run(App *app, Ui *ui) {
    Rules rules;
    rules_daily(&rules, date_at(app_unix_time(app)), 0);
    char table[TABLE_KEY_SIZE];
    table_key(table, &rules, false);
    const Record *best = records_best(app, table);
    int streak = records_streak(app);

    ui_title(ui, tr("Daily game"),
             ui_format(ui, tr("%s, on a %dx%d board"), day_text(ui, app_unix_time(app)),
                       rules.width, rules.height));
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(rules.twists, id))
            ui_text(ui,
                    ui_format(ui, tr("%s: %s"), ui_capital(ui, twist_label(id)), twist_help(id)));
    ui_text(ui, ui_format(ui, tr("Today's best: %s. Streak: %s."),
                          best ? number_text(ui, best->score.points) : tr("none yet"),
                          days_text(ui, streak)));

    if (ui_button(ui, tr("Play"), "",
                  tr("As often as you like. A new game comes at midnight UTC.")))
        play_start(app, &(Launch){.rules = &rules});
    if (best && best->score.id && ui_button(ui, tr("Race your best"), "", tr("Against its ghost.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, best->score.id, TO_RACE);
    if (*app_server(app) && ui_button(ui, tr("Leaderboard"), "", tr("Today's best from everyone.")))
        leaders_open(app, table);
}

const Screen daily_screen = {.layout = LAYOUT_MENU, .run = run};
