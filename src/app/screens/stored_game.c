// One stored game, and what can be done with it.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

typedef struct {
    int64_t record; // its serial
} ShownGame;

static ShownGame *shown_of(App *app) {
    static const Module module = {sizeof(ShownGame), NULL};
    return app_state(app, &module);
}

static void run(App *app, Ui *ui) {
    ShownGame *shown = shown_of(app);
    const Score *score = &records_find(app, shown->record)->score;
    ui_title(ui, ui_format(ui, tr_count("%d point", "%d points", score->points), score->points),
             table_text(ui, score));
    ui_text(ui,
            then_text(
                ui, ending_text(SEAT_HUMAN, score->status, score->cause, score->level_hash != 0),
                ui_format(ui, tr("Length %d after %s, on %s."), score->length,
                          duration_text(ui, score->duration_ms), day_text(ui, score->played_at))));
    if (score->id == 0) {
        ui_text(ui, tr("Its replay is not saved."));
        return;
    }
    if (ui_button(ui, tr("Watch"), "", ""))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, score->id, TO_WATCH);
    if (score->status != STATUS_OVER &&
        ui_button(ui, tr("Race its ghost"), "", tr("With the same food.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, score->id, TO_RACE);
    if (app_in_browser(app) &&
        ui_button(ui, tr("Share"), "", tr("A link that holds the whole game.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, score->id, TO_SHARE);
    send_button(app, ui, shown->record);
}

void stored_game_open(App *app, const Record *record) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run};
    shown_of(app)->record = record->serial;
    app_open(app, &screen);
}
