// The title: the main menu, with the autopilot playing behind it.
#include "app/records.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "app/session.h"
#include "players/player.h"

// The backdrop starts with some length, and starts over before it gets crowded.
enum { FIRST_LENGTH = 6, LAST_LENGTH = 36 };

static void step_with(Player *player, Game *game) {
    game_step(game, (Direction[]){player_choose(player, game)});
}

static void new_backdrop(App *app) {
    Rules rules = {.width = 12, .height = 12};
    rules_settle(&rules);
    player_destroy(app->backdrop.player);
    game_destroy(app->backdrop.game);
    Game *game = app->backdrop.game = game_create(&rules, app_new_seed(app));
    // A rival grows it, because the autopilot's searches would hold up the first frame.
    Player *rival = player_create(SEAT_EASY, game, 0);
    while (game->status == STATUS_PLAYING && game->snakes[0].length < FIRST_LENGTH)
        step_with(rival, game);
    player_destroy(rival);
    app->backdrop.player = player_create(SEAT_AUTOPILOT, game, 0);
}

static void enter(App *app) {
    const Game *game = app->backdrop.game;
    for (; !game || game->status != STATUS_PLAYING || game->snakes[0].length >= LAST_LENGTH;
         game = app->backdrop.game)
        new_backdrop(app);
    pacer_reset(&app->backdrop.pacer, app->backdrop.game);
    if (!app->settings.reduced_motion)
        pacer_start(&app->backdrop.pacer, app->now + MILLISECONDS(app->backdrop.game->tick_ms));
}

static Time advance(App *app) {
    Pacer *pacer = &app->backdrop.pacer;
    if (pacer_take_ticks(pacer, app->now) > 0) {
        step_with(app->backdrop.player, app->backdrop.game);
        pacer_ticked(pacer, app->backdrop.game, app->now);
        if (!pacer->running || app->backdrop.game->snakes[0].length >= LAST_LENGTH)
            enter(app);
    }
    return pacer_next_wake(pacer);
}

static void run_games(App *app, Ui *ui) {
    Rules rules = paced_rules(app, (ModeId)app->settings.mode);
    const Replay *kept = &app->suspended;
    if (app->has_suspended &&
        ui_button(ui, "Continue",
                  kept->rules.snakes > 1 ? "versus"
                                         : ui_format(ui, "score %d", kept->outcome.snakes[0].score),
                  "Carry on with the game that you left."))
        session_continue(app);
    if (ui_button(ui, "Play", mode_get(rules.mode)->name, "Steer, eat, grow."))
        session_start(app, &(Launch){.rules = &rules});
    if (ui_button(ui, "Modes", "", "Six kinds of Snake, and a game of your own making."))
        app_open(app, &modes_screen);
    int streak = records_streak(app);
    if (ui_button(ui, "Daily", streak ? count_text(ui, streak, "day") : "",
                  "One game a day, the same for everyone."))
        app_open(app, &daily_screen);
    if (ui_button(ui, "Levels", "", "The campaign, and the level editor."))
        app_open(app, &levels_screen);
    if (ui_button(ui, "Versus", "", "Two to four snakes: people and computer rivals."))
        app_open(app, &versus_screen);
    if (ui_button(ui, "Watch", "", "The autopilot fills the board."))
        session_start(app, &(Launch){.rules = &rules, .seats = (Seat[]){SEAT_AUTOPILOT}});
}

static void run(App *app, Ui *ui) {
    ui_title(ui, "Snake", "");
    pacer_show(&app->backdrop.pacer, app->backdrop.game, app->now, &ui->view.board);
    ui->view.board.is_backdrop = true;

    run_games(app, ui);
    if (ui_button(ui, "Scores", "", "Your games, their replays, and statistics."))
        app_open(app, &scores_screen);
    if (ui_button(ui, "Settings", "", "Look, sound and keys."))
        app_open(app, &settings_screen);
    if (ui_button(ui, "Help", "", "The keys, and what the twists do.") || ui_key(ui, '?', NULL))
        app_open(app, &help_screen);
    if (!app->in_browser && ui_button(ui, "Quit", "", "Until next time."))
        app_quit(app);
    if (!app->has_touch) {
        ui_advice(ui, "Arrows", "move");
        ui_advice(ui, "Enter", "choose");
    }
}

const Screen title_screen = {LAYOUT_TITLE, run, .enter = enter, .advance = advance};
