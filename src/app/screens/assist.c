// The question before the computer first helps with a game.
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"

typedef struct {
    Binding help; // BIND_HINT or BIND_AUTOPILOT
} AssistOffer;

static AssistOffer *offer_of(App *app) {
    static const Module module = {sizeof(AssistOffer), NULL};
    return app_state(app, &module);
}

static void give_help(App *app, Binding help) {
    app_open(app, &play_screen);
    session_live(app)->is_held = false;
    if (help == BIND_HINT)
        live_give_hint(session_live(app));
    else
        live_swap_pilot(session_live(app), app_now(app));
}

static void run(App *app, Ui *ui) {
    Binding help = offer_of(app)->help;
    Key key = app_bindings(app)->of[help];
    show_live_round(app, ui);
    const char *text =
        tr("The game is then marked as assisted, and counts for no best, level or streak.");
    if (!app_has_touch(app))
        text = then_text(ui, text, ui_format(ui, tr("Press %s to accept."), ui_key_name(ui, key)));
    ui_title(ui, help == BIND_HINT ? tr("Take a hint?") : tr("Let the autopilot play?"), text);
    if (ui_button(ui, tr("Play on alone"), "", "") || ui_key(ui, PRESS_ESCAPE, tr("cancel"))) {
        live_resume(session_live(app), app_now(app));
        app_open(app, &play_screen);
    }
    if (ui_button(ui, help == BIND_HINT ? tr("Show the hint") : tr("Hand over"), "", "") ||
        ui_key(ui, key, NULL))
        give_help(app, help);
}

void assist_offer(App *app, Binding help) {
    static const Screen screen = {.layout = LAYOUT_DIALOG, .run = run};
    if (session_live(app)->round.replay.by_program || session_is_trial(app)) {
        give_help(app, help);
        return;
    }
    live_pause(session_live(app));
    session_keep(app);
    offer_of(app)->help = help;
    app_open(app, &screen);
}
