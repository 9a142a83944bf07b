// The title: the main menu, with the autopilot playing behind it.
#include "app/live/demo.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/services/career.h"
#include "app/services/last_game.h"

static void release(void *state) {
    demo_close(state);
}

static Demo *backdrop_of(App *app) {
    static const Module module = {sizeof(Demo), release};
    return app_state(app, &module);
}

static void start_backdrop(App *app) {
    Demo *backdrop = backdrop_of(app);
    backdrop->pacer.serial = app_happening_serial(app);
    if (!backdrop->game || demo_is_spent(backdrop)) {
        Rules rules = {.width = 12, .height = 12};
        rules_settle(&rules);
        demo_open(backdrop, &rules, app_new_seed(app), SEAT_AUTOPILOT);
    }
    pacer_reset(&backdrop->pacer, backdrop->game);
    if (!app_settings(app)->reduced_motion)
        demo_run(backdrop, app_now(app));
}

static void enter(App *app) {
    start_backdrop(app);
    unfinished_refresh(app);
    app_reload_settings(app);
}

static Time advance(App *app) {
    Demo *backdrop = backdrop_of(app);
    demo_advance(backdrop, app_now(app));
    if (demo_is_spent(backdrop))
        start_backdrop(app);
    return pacer_next_wake(&backdrop->pacer);
}

// The last game over again, or else the mode that was picked last.
static void play(App *app) {
    const Replay *last = last_game(app);
    Rules rules = last ? last->rules : paced_rules(app, (ModeId)app_settings(app)->mode);
    Seat seats[MAX_SNAKES] = {SEAT_HUMAN};
    if (last)
        seats_to_resume(seats, last);
    rules.version = 0;
    if (rules.daily)
        rules_daily(&rules, date_at(app_unix_time(app)), 0);
    // A stage has one seed, though a level of the first release does not name it.
    const CampaignStage *stage = last ? stage_of_rules(&last->rules) : NULL;
    if (stage && last->seed == level_seed(&rules.level))
        campaign_play(app, stage);
    else
        play_start(app, &(Launch){.rules = &rules, .seats = seats});
}

static void play_once_listed(App *app, const Request *request, const Reply *reply) {
    unfinished_take_list(app, request, reply);
    play(app);
}

static const char *last_game_text(App *app, Ui *ui) {
    const Replay *last = last_game(app);
    if (!last)
        return tr(mode_get((ModeId)app_settings(app)->mode)->label);
    const Rules *rules = &last->rules;
    const Mode *mode = mode_get(rules->mode);
    if (rules->daily)
        return tr("daily");
    if (rules_are_a_match(rules))
        return tr("versus");
    if (rules->has_level)
        return level_title(ui, &rules->level);
    if (rules->goal)
        return tr("time trial");
    bool is_plain = rules->width == mode->width && rules->height == mode->height &&
                    rules->foods == 1 && rules->twists == mode->twists;
    return is_plain ? tr(mode->label) : tr("custom");
}

static void run_play(App *app, Ui *ui) {
    if (!ui_button(ui, tr("Play"), last_game_text(app, ui), tr("Steer, eat, grow.")))
        return;
    if (notes_are_listed(app))
        play(app);
    else
        app_request_for_page(app, (Request){.kind = REQUEST_LIST_NOTES}, play_once_listed);
}

static void run(App *app, Ui *ui) {
    Demo *backdrop = backdrop_of(app);
    ui_title(ui, tr("Snake"), "");
    pacer_show(&backdrop->pacer, backdrop->game, app_now(app), &ui->view.board);
    ui->view.board.is_backdrop = true;

    continue_button(app, ui);
    bool can_continue = ui->view.item_count > 0;
    run_play(app, ui);
    if (ui_button(ui, tr("Modes"), "", tr("Six kinds of Snake, time trials and the daily game.")))
        app_open(app, &modes_screen);
    if (ui_button(ui, tr("Twists"), "",
                  tr("Mix your own game from portals, mines, mirrors and more.")))
        app_open(app, &twists_screen);
    int medals = career_of(app).medal_count;
    if (ui_button(ui, tr("Campaign"), medals ? ui_format(ui, "%d/%d", medals, STAGE_COUNT) : "",
                  tr("Fifty stages in five worlds.")))
        app_open(app, &campaign_screen);
    // Seven entries are enough, and it is among the modes too.
    if (!can_continue)
        daily_button(app, ui);
    if (ui_button(ui, tr("Versus"), "", tr("Two to four snakes: people and computer rivals.")))
        app_open(app, &versus_screen);
    if (ui_button(ui, tr("More"), "", tr("Scores, settings, your own levels and help.")))
        app_open(app, &more_screen);

    if (ui_key(ui, app_shortcut(app, '?'), NULL))
        app_open(app, &help_screen);
    if (app_has_touch(app))
        return;
    ui_advice(ui, tr("Enter"), tr("choose"));
    if (!app_in_browser(app) &&
        ui_key(ui, bindings_shortcut(app_bindings(app), 'q', true), tr("quit")))
        app_quit(app);
}

const Screen title_screen = {LAYOUT_TITLE, run, .enter = enter, .advance = advance};
