// The paused game, and the question that follows a key which could cost it.
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"

typedef struct {
    PauseQuestion question;
    Key asked_by;
} Pause;

static Pause *pause_of(App *app) {
    static const Module module = {sizeof(Pause), NULL};
    return app_state(app, &module);
}

static void show_question(App *app, Ui *ui) {
    static const char *const words[][2] = {
        [ASKS_RESTART] = {N_("Restart?"), N_("Press %s again to restart.")},
        [ASKS_LEAVE] = {N_("Leave the game?"), N_("Press %s again to leave.")},
        [ASKS_QUIT] = {N_("Quit?"), N_("Press %s again to quit.")},
    };
    const Pause *pause = pause_of(app);
    if (pause->question == ASKS_NOTHING) {
        ui_title(ui, tr("Paused"), "");
        return;
    }
    const char *text = tr("Paused.");
    if (!app_has_touch(app))
        text = then_text(
            ui, text,
            ui_format(ui, tr(words[pause->question][1]), ui_key_name(ui, pause->asked_by)));
    NoteState note = notes_state(app, session_ticket(app)->key);
    if (pause->question != ASKS_RESTART && session_is_kept(app))
        text = then_text(ui, text,
                         note == NOTE_STORED    ? tr("The game is kept.")
                         : note == NOTE_WRITING ? tr("Saving the game...")
                                                : tr("The game could not be saved."));
    ui_title(ui, tr(words[pause->question][0]), text);
}

static void resume(App *app) {
    // Another copy may have continued it meanwhile, which writing it brings to light.
    session_keep(app);
    live_resume(session_live(app), app_now(app));
    app_back(app);
}

static void run_help(App *app, Ui *ui) {
    const Round *round = &session_live(app)->round;
    if (round->game->snake_count > 1 || round->seats[0] != SEAT_HUMAN)
        return;
    if (ui_button(ui, tr("Take a hint"), "", tr("The autopilot's next move.")))
        assist_offer(app, BIND_HINT);
    if (ui_button(ui, tr("Let the autopilot play"), "", tr("You can take over again.")))
        assist_offer(app, BIND_AUTOPILOT);
}

static void run(App *app, Ui *ui) {
    const Key *keys = app_bindings(app)->of;
    Pause pause = *pause_of(app);
    bool asks = pause.question != ASKS_NOTHING;
    show_live_round(app, ui);
    show_question(app, ui);
    bool agrees = asks && (ui_key(ui, app_shortcut(app, 'y'), NULL) ||
                           (pause.question == ASKS_QUIT && ui_key(ui, pause.asked_by, NULL)));

    if (ui_button(ui, tr("Resume"), "", "") || ui_key(ui, keys[BIND_PAUSE], tr("resume")) ||
        ui_key(ui, ' ', NULL) || (asks && ui_key(ui, app_shortcut(app, 'n'), NULL)) ||
        (asks && pause.question != ASKS_LEAVE && ui_key(ui, PRESS_ESCAPE, tr("cancel"))))
        resume(app);
    if (ui_button(ui, tr("Restart"), "", "") || ui_key(ui, keys[BIND_RESTART], tr("restart")) ||
        (agrees && pause.question == ASKS_RESTART))
        play_again(app);
    run_help(app, ui);
    keep_level_button(app, ui);
    if (ui_button(ui, session_is_trial(app) ? tr("Back to the editor") : tr("Menu"), "", "") ||
        ui_key(ui, PRESS_ESCAPE, tr("menu")) || (agrees && pause.question == ASKS_LEAVE)) {
        session_leave(app);
        app_close(app, &play_screen);
    }
    if (!app_in_browser(app) &&
        (ui_button(ui, tr("Quit"), "", "") || (agrees && pause.question == ASKS_QUIT)))
        app_quit(app);
}

static Time advance(App *app) {
    if (session_was_taken(app))
        app_close(app, &play_screen);
    return TIME_NEVER;
}

void pause_open(App *app, PauseQuestion question, Key key) {
    static const Screen screen = {LAYOUT_DIALOG, run, .advance = advance};
    live_pause(session_live(app));
    session_keep(app);
    *pause_of(app) = (Pause){question, key};
    app_open(app, &screen);
}
