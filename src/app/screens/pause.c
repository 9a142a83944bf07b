// The paused game, and the question that follows a key which could cost it.
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/session.h"

static void show_question(const App *app, Ui *ui) {
    Key key = app->session.asked_by;
    if (!key) {
        ui_title(ui, "Paused", "");
        return;
    }
    bool restarts = key != PRESS_ESCAPE && key != 'q';
    bool is_kept = !restarts && app->match.had_person && !app->session.is_trial;
    bool displaces = app->has_suspended && !app->session.owns_suspended;
    const char *title = restarts ? "Restart?" : key == 'q' ? "Quit?" : "Leave the game?";
    const char *verb = restarts ? "restart" : key == 'q' ? "quit" : "leave";
    const char *how =
        app->has_touch ? "" : ui_format(ui, " Press %s again to %s.", ui_key_name(ui, key), verb);
    const char *fate =
        displaces ? " It is kept in place of your earlier game." : " The game is kept.";
    ui_title(ui, title, ui_format(ui, "Paused.%s%s", how, is_kept ? fate : ""));
}

static void resume(App *app) {
    match_resume(&app->match, app->now);
    app_back(app);
}

static void run(App *app, Ui *ui) {
    const Key *keys = app->settings.keys;
    Key asked_by = app->session.asked_by;
    show_match(app, ui);
    show_question(app, ui);
    // "Yes" is the same as pressing the key again.
    if (asked_by && ui_key(ui, 'y', NULL))
        ui->event.key = asked_by;

    if (ui_button(ui, "Resume", "", "") || ui_key(ui, keys[BIND_PAUSE], "resume") ||
        ui_key(ui, ' ', NULL) || (asked_by && ui_key(ui, 'n', NULL)) ||
        (asked_by && asked_by != PRESS_ESCAPE && ui_key(ui, PRESS_ESCAPE, "cancel")))
        resume(app);
    if (ui_button(ui, "Restart", "", "") || ui_key(ui, keys[BIND_RESTART], "restart"))
        session_again(app);
    if (app->match.game->snake_count == 1 && app->match.seats[0] == SEAT_HUMAN &&
        ui_button(ui, "Let the autopilot play", "", "The game then counts as the computer's.")) {
        app_back(app);
        match_swap_pilot(&app->match, app->now);
        session_find_best(app);
    }
    if (ui_button(ui, app->session.is_trial ? "Back to the editor" : "Menu", "", "") ||
        ui_key(ui, PRESS_ESCAPE, "menu")) {
        session_leave(app);
        app_close(app, &play_screen);
    }
    if (!app->in_browser && ui_button(ui, "Quit", "", ""))
        app_quit(app);
}

void pause_open(App *app, Key asked_by) {
    static const Screen screen = {.layout = LAYOUT_DIALOG, .run = run};
    match_pause(&app->match);
    app->session.asked_by = asked_by;
    app_open(app, &screen);
}
