// The paused game, and the question that follows a key which could cost it.
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"

typedef struct {
    Key asked_by; // the key that paused the game with a question, or 0
} Pause;

static Pause *pause_of(App *app) {
    static const Module module = {sizeof(Pause), NULL};
    return app_state(app, &module);
}

static void show_question(App *app, Ui *ui) {
    Key key = pause_of(app)->asked_by;
    if (!key) {
        ui_title(ui, tr("Paused"), "");
        return;
    }
    bool restarts = key != PRESS_ESCAPE && key != 'q';
    bool is_kept = !restarts && session_live(app)->had_person && !session_facts(app)->is_trial;
    const char *title = restarts     ? tr("Restart?")
                        : key == 'q' ? tr("Quit?")
                                     : tr("Leave the game?");
    const char *again = restarts     ? tr("Press %s again to restart.")
                        : key == 'q' ? tr("Press %s again to quit.")
                                     : tr("Press %s again to leave.");
    const char *text = tr("Paused.");
    if (!app_has_touch(app))
        text = then_text(ui, text, ui_format(ui, again, ui_key_name(ui, key)));
    if (is_kept)
        text = then_text(ui, text,
                         session_displaces(app) ? tr("It is kept in place of your earlier game.")
                                                : tr("The game is kept."));
    ui_title(ui, title, text);
}

static void resume(App *app) {
    live_resume(session_live(app), app_now(app));
    app_back(app);
}

static void run(App *app, Ui *ui) {
    const Key *keys = app_settings(app)->keys;
    Key asked_by = pause_of(app)->asked_by;
    show_live_round(app, ui);
    show_question(app, ui);
    // "Yes" is the same as pressing the key again.
    if (asked_by && ui_key(ui, 'y', NULL))
        ui->event.key = asked_by;

    if (ui_button(ui, tr("Resume"), "", "") || ui_key(ui, keys[BIND_PAUSE], tr("resume")) ||
        ui_key(ui, ' ', NULL) || (asked_by && ui_key(ui, 'n', NULL)) ||
        (asked_by && asked_by != PRESS_ESCAPE && ui_key(ui, PRESS_ESCAPE, tr("cancel"))))
        resume(app);
    if (ui_button(ui, tr("Restart"), "", "") || ui_key(ui, keys[BIND_RESTART], tr("restart")))
        play_again(app);
    if (session_live(app)->round.game->snake_count == 1 &&
        session_live(app)->round.seats[0] == SEAT_HUMAN &&
        ui_button(ui, tr("Let the autopilot play"), "",
                  tr("The game then counts as the computer's."))) {
        app_back(app);
        live_swap_pilot(session_live(app), app_now(app));
        session_find_best(app);
    }
    if (ui_button(ui, session_facts(app)->is_trial ? tr("Back to the editor") : tr("Menu"), "",
                  "") ||
        ui_key(ui, PRESS_ESCAPE, tr("menu"))) {
        session_leave(app);
        app_close(app, &play_screen);
    }
    if (!app_in_browser(app) && ui_button(ui, tr("Quit"), "", ""))
        app_quit(app);
}

void pause_open(App *app, Key asked_by) {
    static const Screen screen = {.layout = LAYOUT_DIALOG, .run = run};
    live_pause(session_live(app));
    pause_of(app)->asked_by = asked_by;
    app_open(app, &screen);
}
