// One stored game, and what can be done with it.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

static const Screen screen;

static Score *shown_of(App *app) {
    static const Module module = {sizeof(Score), NULL};
    return app_state(app, &module);
}

static void delete_game(App *app) {
    records_delete(app, shown_of(app)->uid);
    app_close(app, &screen);
}

static void run(App *app, Ui *ui) {
    static const char *const subjects[STEERED_COUNT] = {[STEERED_BY_COMPUTER] = N_("The computer"),
                                                        [STEERED_WITH_HELP] = N_("The snake"),
                                                        [STEERED_BY_OTHER] = N_("The snake")};
    const Score *score = shown_of(app);
    const char *title =
        ui_format(ui, tr_count("%d point", "%d points", score->points), score->points);
    const char *subject = score->steered == STEERED_BY_PLAYER ? NULL : tr(subjects[score->steered]);
    ui_title(ui, title, game_text(ui, score));
    ui_text(ui,
            then_text(ui,
                      ending_text(ui, subject, score->status, score->cause, score->level_hash != 0),
                      ui_format(ui, tr("Length %d after %s, on %s."), score->length,
                                duration_text(ui, score->duration_ms),
                                day_text(app, ui, score->played_at))));
    if (ui_button(ui, tr("Watch"), "", ""))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, score->uid, TO_WATCH);
    if (!score_is_versus(score) &&
        ui_button(ui, tr("Race its ghost"), "", tr("With the same food.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, score->uid, TO_RACE);
    if (app_in_browser(app) &&
        ui_button(ui, tr("Share"), "", tr("A link that holds the whole game.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, score->uid, TO_SHARE);
    send_button(app, ui, score);
    if (ui_button(ui, tr("Delete"), "", tr("The game and its replay.")))
        confirm_open(
            app, tr("Delete this game?"),
            ui_format(ui, tr("%s, %s. This cannot be undone."), title, game_text(ui, score)),
            tr("Delete"), delete_game);
}

static const Screen screen = {.layout = LAYOUT_MENU, .run = run};

void stored_game_open(App *app, const Score *score) {
    *shown_of(app) = *score;
    app_open(app, &screen);
}
