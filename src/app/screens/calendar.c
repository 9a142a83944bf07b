// A month of daily games, with their medals.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "formats/daily_medals.h"

// Months are counted from the year 0. There were no daily games before this one.
enum { FIRST_MONTH = 2026 * 12, ITEMS_BEFORE_DAYS = 8 };

typedef struct {
    int months_back;
} Calendar;

static Calendar *calendar_of(App *app) {
    static const Module module = {sizeof(Calendar), NULL};
    return app_state(app, &module);
}

static Date today(App *app) {
    return date_at(app_unix_time(app));
}

static int month_of(Date date) {
    return (int)(date / 10000 * 12 + date / 100 % 100) - 1;
}

static Date first_day_of(int month) {
    return (Date)(month / 12 * 10000 + (month % 12 + 1) * 100 + 1);
}

// From 0 for Monday. Unix time began on a Thursday.
static int weekday_of(Date date) {
    return (int)((date_start(date) / DAY_SECONDS + 3) % 7);
}

static Medal run_day(App *app, Ui *ui, Date day) {
    Rules rules;
    rules_daily(&rules, day, 0);
    const Score *best = day <= today(app) ? records_best_under(app, &rules) : NULL;
    Medal medal = best ? daily_medal(&rules, best->points) : MEDAL_NONE;
    const char *name = date_text(ui, day);
    if (best)
        name = ui_format(ui, tr("%s: %s"), name, best_text(ui, best));
    if (medal)
        name = ui_format(ui, tr("%s. %s"), name, medal_label(medal));
    if (ui_day(ui, number_text(ui, day % 100), name, name, day <= today(app)))
        daily_open(app, day);
    ui_last(ui)->medal = medal;
    ui_last(ui)->on = day == today(app);
    return medal;
}

static void run(App *app, Ui *ui) {
    static const char *const months[] = {N_("January %d"), N_("February %d"), N_("March %d"),
                                         N_("April %d"),   N_("May %d"),      N_("June %d"),
                                         N_("July %d"),    N_("August %d"),   N_("September %d"),
                                         N_("October %d"), N_("November %d"), N_("December %d")};
    // Translators: two or three letters for each day, from Monday.
    static const char *const weekdays[] = {N_("Mo"), N_("Tu"), N_("We"), N_("Th"),
                                           N_("Fr"), N_("Sa"), N_("Su")};
    int *back = &calendar_of(app)->months_back, month = month_of(today(app)) - *back;
    int step = ui_choice(ui, tr("Month"), ui_format(ui, tr(months[month % 12]), month / 12), "");
    *back = CLAMP(*back - step, 0, MAX(month_of(today(app)) - FIRST_MONTH, 0));

    Date first = first_day_of(month);
    for (int i = 0; i < 7 + weekday_of(first); i++)
        ui_day(ui, i < 7 ? tr(weekdays[i]) : "", "", "", false);
    int won[MEDAL_GOLD + 1] = {0};
    for (int64_t time = date_start(first); time < date_start(first_day_of(month + 1));
         time += DAY_SECONDS)
        won[run_day(app, ui, date_at(time))]++;
    ui_title(ui, tr("Calendar"),
             ui_format(ui, tr("%d gold, %d silver, %d bronze"), won[MEDAL_GOLD], won[MEDAL_SILVER],
                       won[MEDAL_BRONZE]));
}

// It opens on today, but stays where it was after a day has been looked at.
static void enter(App *app) {
    if (app_focus(app) != 0)
        return;
    calendar_of(app)->months_back = 0;
    Date first = first_day_of(month_of(today(app)));
    app_set_focus(app, ITEMS_BEFORE_DAYS + weekday_of(first) + (int)(today(app) - first));
}

static Time advance(App *app) {
    return app_now(app) + MILLISECONDS(1000) * (DAY_SECONDS - app_unix_time(app) % DAY_SECONDS);
}

const Screen calendar_screen = {LAYOUT_MENU, run, .enter = enter, .advance = advance};
