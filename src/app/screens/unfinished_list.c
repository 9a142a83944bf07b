// Everything that waits to be continued: games, matches, and levels that were being made.
#include "app/screens/editor/editor.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"

static const Screen game_screen;

static KeptSummary *picked_of(App *app) {
    static const Module module = {sizeof(KeptSummary), NULL};
    return app_state(app, &module);
}

static const char *progress_text(Ui *ui, const KeptSummary *kept) {
    if (kept->problem.text[0])
        return "";
    return kept->round ? ui_format(ui, tr("round %d"), kept->round)
                       : ui_format(ui, tr("score %d"), kept->score.points);
}

static const char *rules_text(Ui *ui, const KeptSummary *kept) {
    return kept->problem.text[0] ? tr("Cannot be opened") : table_text(ui, &kept->score);
}

static void discard_listed(App *app, const Request *request, const Reply *reply) {
    unfinished_take_list(app, request, reply);
    unfinished_discard(app, request->key);
}

static void delete_game(App *app) {
    app_request(app,
                (Request){.kind = REQUEST_LIST_NOTES, .key = text_copy(picked_of(app)->ticket.key)},
                discard_listed);
    app_close(app, &game_screen);
}

static void run_game(App *app, Ui *ui) {
    const KeptSummary *kept = picked_of(app);
    // Translators: the date on which the game was put aside.
    const char *left = ui_format(ui, tr("Left on %s."), day_text(app, ui, kept->ticket.saved_at));
    ui_title(ui, ui_capital(ui, rules_text(ui, kept)), left);
    if (kept->problem.text[0])
        ui_text(ui, ui_capital(ui, kept->problem.text));
    else if (ui_button(ui, tr("Continue"), progress_text(ui, kept), ""))
        play_continue(app, kept->ticket.key);
    if (ui_button(ui, tr("Delete"), "", ""))
        confirm_open(app, tr("Delete this game?"), tr("This cannot be undone."), tr("Delete"),
                     delete_game);
}

static const Screen game_screen = {.layout = LAYOUT_MENU, .run = run_game};

static void run(App *app, Ui *ui) {
    bool has_games = unfinished_at(app, 0) != NULL;
    ui_title(ui, tr("Continue"),
             has_games || editor_draft_count(app) ? "" : tr("Nothing is waiting."));
    if (has_games)
        ui_columns(ui, CELLS(tr("Game"), tr("So far"), tr("Date")));
    for (int i = 0; unfinished_at(app, i); i++) {
        const KeptSummary *kept = unfinished_at(app, i);
        if (ui_row(ui, false,
                   CELLS(rules_text(ui, kept), progress_text(ui, kept),
                         day_text(app, ui, kept->ticket.saved_at)))) {
            *picked_of(app) = *kept;
            app_open(app, &game_screen);
        }
    }
    editor_draft_buttons(app, ui);
}

const Screen unfinished_screen = {LAYOUT_MENU, run, .enter = unfinished_refresh};

void continue_button(App *app, Ui *ui) {
    int games = 0, drafts = editor_draft_count(app);
    while (unfinished_at(app, games))
        games++;
    if (games + drafts == 0)
        return;
    const KeptSummary *only = games == 1 && drafts == 0 && !unfinished_at(app, 0)->problem.text[0]
                                  ? unfinished_at(app, 0)
                                  : NULL;
    const char *note =
        only ? progress_text(ui, only)
        : games == 0
            ? tr("level editor")
            : ui_format(ui, tr_count("%d waiting", "%d waiting", games + drafts), games + drafts);
    if (!ui_button(ui, tr("Continue"), note, tr("Carry on with what you left.")))
        return;
    if (only)
        play_continue(app, only->ticket.key);
    else
        app_open(app, &unfinished_screen);
}
