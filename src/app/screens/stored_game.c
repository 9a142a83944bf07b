// One stored game, and what can be done with it.
#include "app/screens/screens.h"
#include "app/screens/wording.h"

#include <string.h>

static const Screen screen;

// Running a longer game just to word its end would hold the screen up.
enum { LONGEST_LOOKED_INTO = 200000 };

typedef struct {
    Score score;
    const Epitaph *death;
} StoredGame;

static StoredGame *shown_of(App *app) {
    static const Module module = {sizeof(StoredGame), NULL};
    return app_state(app, &module);
}

static void delete_game(App *app) {
    records_delete(app, shown_of(app)->score.uid);
    app_close(app, &screen);
}

static void run(App *app, Ui *ui) {
    static const char *const subjects[STEERED_COUNT] = {[STEERED_BY_COMPUTER] = N_("The computer"),
                                                        [STEERED_WITH_HELP] = N_("The snake"),
                                                        [STEERED_BY_OTHER] = N_("The snake"),
                                                        [STEERED_ONLINE] = N_("The snake")};
    const Score *score = &shown_of(app)->score;
    const char *title = ui_capital(ui, winner_text(app, ui, score));
    if (!*title)
        title =
            score_time_ms(score)
                ? merit_text(ui, score)
                : ui_format(ui, tr_count("%d point", "%d points", score->points), score->points);
    const char *subject = score->steered == STEERED_BY_PLAYER ? NULL : tr(subjects[score->steered]);
    ui_title(ui, title, game_text(ui, score));
    ui_text(ui, then_text(ui,
                          score->status == STATUS_OVER
                              ? tr("A versus round.")
                              : ending_text(ui, subject, score->status, shown_of(app)->death,
                                            score->level_hash || table_is_timed(score->table)),
                          // Translators: a length, a duration and a date.
                          ui_format(ui, tr("Length %d after %s, on %s."), score->length,
                                    duration_text(ui, score->duration_ms),
                                    day_text(app, ui, score->played_at))));
    if (ui_button(ui, tr("Watch"), "", ""))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, score->uid,
                            score->steered == STEERED_ONLINE ? TO_WATCH_OTHERS : TO_WATCH);
    if (!score_is_versus(score) &&
        ui_button(ui, tr("Race its ghost"), "", tr("With the same food.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, score->uid, TO_RACE);
    if (ui_button(ui, tr("Share"), "", tr("As a challenge, a link, a file or a GIF.")))
        replay_load_and_use(app, REQUEST_LOAD_REPLAY, score->uid, TO_SHARE);
    send_button(app, ui, score);
    if (ui_button(ui, tr("Delete"), "", tr("The game and its replay.")))
        confirm_open(
            app, tr("Delete this game?"),
            ui_format(ui, tr("%s, %s. This cannot be undone."), title, game_text(ui, score)),
            tr("Delete"), delete_game);
}

static const Screen screen = {.layout = LAYOUT_MENU, .run = run};

static void take_replay(App *app, const Request *request, const Reply *reply) {
    (void)request;
    Replay replay;
    if (reply->failed ||
        replay_read(&replay, reply->text, strlen(reply->text), &(Error){0}) != REPLAY_SOUND)
        return;
    Playback playback;
    playback_open(&playback, &replay);
    playback_seek(&playback, replay.outcome.ticks);
    const Snake *snake = &playback.game->snakes[0];
    shown_of(app)->death = epitaph_of(snake->cause, snake->killer);
    playback_close(&playback);
    replay_release(&replay);
}

void stored_game_open(App *app, const Score *score) {
    // CAUSE_WALL stands for anything solid, and only the replay can say what.
    static const Epitaph crash = {N_("You crashed."), N_("%s crashed.")};
    bool is_vague = score->cause == CAUSE_WALL && !strstr(score->table, "&twist=none");
    *shown_of(app) = (StoredGame){*score, is_vague ? &crash : epitaph_of(score->cause, PIECE_NONE)};
    app_open(app, &screen);
    if (is_vague && score->ticks <= LONGEST_LOOKED_INTO)
        app_request_for_page(app, (Request){.kind = REQUEST_LOAD_REPLAY, .id = score->uid},
                             take_replay);
}
