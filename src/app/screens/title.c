// The title: the main menu, with the autopilot playing behind it.
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/services/last_game.h"
#include "players/player.h"

// The backdrop starts with some length, and starts over before it gets crowded.
enum { FIRST_LENGTH = 6, LAST_LENGTH = 36 };

typedef struct {
    Game *game;
    Player *player;
    Pacer pacer;
} Backdrop;

static void release(void *state) {
    Backdrop *backdrop = state;
    player_destroy(backdrop->player);
    game_destroy(backdrop->game);
}

static Backdrop *backdrop_of(App *app) {
    static const Module module = {sizeof(Backdrop), release};
    return app_state(app, &module);
}

static void step_with(Player *player, Game *game) {
    game_step(game, (Direction[]){player_choose(player, game)});
}

static void new_backdrop(App *app) {
    Backdrop *backdrop = backdrop_of(app);
    Rules rules = {.width = 12, .height = 12};
    rules_settle(&rules);
    player_destroy(backdrop->player);
    game_destroy(backdrop->game);
    Game *game = backdrop->game = game_create(&rules, app_new_seed(app));
    // A rival grows it, because the autopilot's searches would hold up the first frame.
    Player *rival = player_create(SEAT_EASY, game, 0);
    while (game->status == STATUS_PLAYING && game->snakes[0].length < FIRST_LENGTH)
        step_with(rival, game);
    player_destroy(rival);
    backdrop->player = player_create(SEAT_AUTOPILOT, game, 0);
}

static void start_backdrop(App *app) {
    Backdrop *backdrop = backdrop_of(app);
    const Game *game = backdrop->game;
    for (; !game || game->status != STATUS_PLAYING || game->snakes[0].length >= LAST_LENGTH;
         game = backdrop->game)
        new_backdrop(app);
    backdrop->pacer.serial = app_happening_serial(app);
    pacer_reset(&backdrop->pacer, backdrop->game);
    if (!app_settings(app)->reduced_motion)
        pacer_start(&backdrop->pacer, app_now(app) + MILLISECONDS(backdrop->game->tick_ms));
}

static void enter(App *app) {
    start_backdrop(app);
    unfinished_refresh(app);
    app_reload_settings(app);
}

static Time advance(App *app) {
    Backdrop *backdrop = backdrop_of(app);
    Pacer *pacer = &backdrop->pacer;
    if (pacer_take_ticks(pacer, app_now(app)) > 0) {
        step_with(backdrop->player, backdrop->game);
        pacer_ticked(pacer, backdrop->game, app_now(app));
        if (!pacer->running || backdrop->game->snakes[0].length >= LAST_LENGTH)
            start_backdrop(app);
    }
    return pacer_next_wake(pacer);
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
    if (rules->daily || rules->snakes > 1)
        return rules->daily ? tr("daily") : tr("versus");
    if (rules->has_level)
        return ui_format(ui, "%s", rules->level.name);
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
    Backdrop *backdrop = backdrop_of(app);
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
        app_open(app, &custom_screen);
    if (ui_button(ui, tr("Campaign"), "", tr("Fifty stages in five worlds.")))
        app_open(app, &levels_screen);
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
