// Today's game.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

static int seconds_left(App *app) {
    return DAY_SECONDS - (int)(app_unix_time(app) % DAY_SECONDS);
}

static void run(App *app, Ui *ui) {
    Rules rules;
    rules_daily(&rules, date_at(app_unix_time(app)), 0);
    Score like = {0};
    table_key(like.table, &rules, false);
    int streak = records_streak(app), minutes = (seconds_left(app) + 59) / 60;
    const Score *best = records_best(app, like.table);

    ui_title(ui, tr("Daily game"),
             ui_format(ui, tr("%s, on a %dx%d board"), date_text(ui, rules.daily), rules.width,
                       rules.height));
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(rules.twists, id))
            ui_text(ui,
                    ui_format(ui, tr("%s: %s"), ui_capital(ui, twist_label(id)), twist_help(id)));
    ui_text(ui,
            then_text(ui,
                      ui_format(ui, tr("Today's best: %s. Streak: %s."),
                                best ? number_text(ui, best->points) : tr("none yet"),
                                days_text(ui, streak)),
                      ui_format(ui, tr("Time left: %d h %02d min."), minutes / 60, minutes % 60)));

    if (ui_button(ui, tr("Play"), "",
                  tr("As often as you like. A new game comes at midnight UTC.")))
        play_start(app, &(Launch){.rules = &rules});
    if (best && best->id && ui_button(ui, tr("Race your best"), "", tr("Against its ghost.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, best->uid, TO_RACE);
    if (*app_server(app) && ui_button(ui, tr("Leaderboard"), "", tr("Today's best from everyone.")))
        leaders_open(app, &like);
}

// The time left changes each minute, and at midnight the game does.
static Time advance(App *app) {
    return app_now(app) + MILLISECONDS(1000) * ((seconds_left(app) - 1) % 60 + 1);
}

const Screen daily_screen = {LAYOUT_MENU, run, .advance = advance};

void daily_button(App *app, Ui *ui) {
    int streak = records_streak(app);
    if (ui_button(ui, tr("Daily"), streak ? days_text(ui, streak) : "",
                  tr("One game a day, the same for everyone.")))
        app_open(app, &daily_screen);
}
