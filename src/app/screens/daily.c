// The daily game of today, or of a day in the calendar.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "formats/daily_medals.h"

static const Screen past_day_screen;

static Date *past_day_of(App *app) {
    static const Module module = {sizeof(Date), NULL};
    return app_state(app, &module);
}

static int seconds_left(App *app) {
    return DAY_SECONDS - (int)(app_unix_time(app) % DAY_SECONDS);
}

static const char *targets_text(Ui *ui, const Rules *rules) {
    return ui_format(ui, tr("Bronze at %d, silver at %d, gold at %d."),
                     daily_target(rules, MEDAL_BRONZE), daily_target(rules, MEDAL_SILVER),
                     daily_target(rules, MEDAL_GOLD));
}

// One line for a chat, which gives away nothing of the day's game.
static void copy_button(App *app, Ui *ui, const Rules *rules, int points) {
    static const char *const stars[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    if (!ui_button(ui, tr("Copy your result"), "", tr("One line, to paste into a chat.")))
        return;
    int streak = rules->daily == date_at(app_unix_time(app)) ? records_streak(app) : 0;
    const char *line =
        ui_format(ui, tr_count("Snake %s: %s %d point.", "Snake %s: %s %d points.", points),
                  date_text(ui, rules->daily), stars[daily_medal(rules, points)], points);
    if (streak > 1)
        line = then_text(ui, line, ui_format(ui, tr("Streak: %s."), days_text(ui, streak)));
    share_text(app, line);
}

static const char *standing_text(App *app, Ui *ui, const Rules *rules, const Score *best) {
    const char *text =
        !best ? tr("Not played yet.") : ui_format(ui, tr("Your best: %d."), best->points);
    if (best && daily_medal(rules, best->points))
        text = ui_format(ui, tr("Your best: %d. %s!"), best->points,
                         medal_label(daily_medal(rules, best->points)));
    if (rules->daily != date_at(app_unix_time(app)))
        return then_text(ui, text, tr("A past day does not count for the streak."));
    int minutes = (seconds_left(app) + 59) / 60;
    text =
        then_text(ui, text, ui_format(ui, tr("Streak: %s."), days_text(ui, records_streak(app))));
    return then_text(ui, text,
                     ui_format(ui, tr("Next game in %d h %02d min."), minutes / 60, minutes % 60));
}

static void run_day(App *app, Ui *ui, Date day) {
    Rules rules;
    rules_daily(&rules, day, 0);
    Score like = {0};
    table_key(like.table, &rules, false);
    const Score *found = records_best(app, like.table);
    // Another query may take the place of this one's answer.
    const Score *best =
        found ? &(Score){.id = found->id, .uid = found->uid, .points = found->points} : NULL;

    ui_title(
        ui, tr("Daily game"),
        ui_format(ui, tr("%s, on a %dx%d board"), date_text(ui, day), rules.width, rules.height));
    for (int id = 0; id < TWIST_COUNT; id++) {
        if (!twists_have(rules.twists, id))
            continue;
        ui_text(ui, ui_format(ui, tr("%s: %s"), ui_capital(ui, twist_label(id)), twist_help(id)));
        ui_last(ui)->focusable = true; // so that keys can scroll to it
    }
    ui_text(ui, then_text(ui, targets_text(ui, &rules), standing_text(app, ui, &rules, best)));

    if (ui_button(ui, tr("Play"), "",
                  tr("As often as you like. A new game comes at midnight UTC.")))
        play_start(app, &(Launch){.rules = &rules});
    if (best && best->id && ui_button(ui, tr("Race your best"), "", tr("Against its ghost.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, best->uid, TO_RACE);
    if (best)
        copy_button(app, ui, &rules, best->points);
    if (*app_server(app) &&
        ui_button(ui, tr("Leaderboard"), "", tr("The day's best from everyone.")))
        leaders_open(app, &like);
}

static void run_today(App *app, Ui *ui) {
    run_day(app, ui, date_at(app_unix_time(app)));
    if (ui_button(ui, tr("Calendar"), "", tr("Past days, and their medals.")))
        app_open(app, &calendar_screen);
}

static void run_past_day(App *app, Ui *ui) {
    run_day(app, ui, *past_day_of(app));
}

// The time left changes each minute, and at midnight the game does.
static Time advance(App *app) {
    return app_now(app) + MILLISECONDS(1000) * ((seconds_left(app) - 1) % 60 + 1);
}

const Screen daily_screen = {LAYOUT_MENU, run_today, .advance = advance};
static const Screen past_day_screen = {.layout = LAYOUT_MENU, .run = run_past_day};

void daily_open(App *app, Date day) {
    *past_day_of(app) = day;
    app_open(app, day == date_at(app_unix_time(app)) ? &daily_screen : &past_day_screen);
    // On Play, which follows the twists and the standing.
    Rules rules;
    rules_daily(&rules, day, 0);
    int count = 0;
    for (int id = 0; id < TWIST_COUNT; id++)
        count += twists_have(rules.twists, id);
    app_set_focus(app, count + 1);
}

void daily_button(App *app, Ui *ui) {
    int streak = records_streak(app);
    if (ui_button(ui, tr("Daily"), streak ? days_text(ui, streak) : "",
                  tr("One game a day, the same for everyone.")))
        daily_open(app, date_at(app_unix_time(app)));
}

// Or NULL.
static const Game *own_daily_game(App *app) {
    const Round *round = &session_live(app)->round;
    return round->game->rules.daily && !round->replay.by_program ? round->game : NULL;
}

void show_daily_result(App *app, Ui *ui) {
    const Game *game = own_daily_game(app);
    if (!game)
        return;
    int points = game->snakes[0].score;
    Medal medal = ui->view.medal = daily_medal(&game->rules, points);
    const char *text = medal ? ui_format(ui, tr("%s!"), medal_label(medal)) : "";
    if (medal < MEDAL_GOLD)
        text = then_text(ui, text,
                         // Translators: a medal, and the points still needed for it.
                         ui_format(ui, tr("%s is %d away."), medal_label(medal + 1),
                                   daily_target(&game->rules, medal + 1) - points));
    ui->view.subtitle = then_text(ui, ui->view.subtitle, text);
}

void daily_result_button(App *app, Ui *ui) {
    const Game *game = own_daily_game(app);
    if (game)
        copy_button(app, ui, &game->rules, game->snakes[0].score);
}
