// A friend's game as it ended, with the offer to race it.
#include "app/screens/sharing/sharing.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"

typedef struct {
    Replay replay;
    Playback playback;
    Score score;
} Challenge;

static void release(void *state) {
    Challenge *challenge = state;
    playback_close(&challenge->playback);
    replay_release(&challenge->replay);
}

static Challenge *challenge_of(App *app) {
    static const Module module = {sizeof(Challenge), release};
    return app_state(app, &module);
}

static void run(App *app, Ui *ui) {
    const Challenge *challenge = challenge_of(app);
    const Score *score = &challenge->score;
    const Game *game = ui->view.board.game = challenge->playback.game;
    ui->view.board.gaze[0] = game->snakes[0].heading;
    show_game(app, ui, game, &challenge->replay, false);
    const char *feat =
        score_time_ms(score)
            ? ui_format(ui, tr("Done in %s."), stopwatch_text(ui, score->duration_ms))
            : ui_format(ui, tr_count("%d point in %s.", "%d points in %s.", score->points),
                        score->points, duration_text(ui, score->duration_ms));
    ui_title(ui, tr("Beat this"), feat);
    if (ui_button(ui, tr("Race it"), "", tr("Against its ghost, with the same food.")))
        replay_use(app, &challenge->replay, TO_RACE);
    if (ui_button(ui, tr("Watch it"), "", ui_capital(ui, table_text(ui, score))))
        viewer_open(app, &challenge->replay, true);
    if (ui_button(ui, tr("Menu"), "", ""))
        app_back(app);
}

void challenge_open(App *app, const Replay *replay) {
    static const Screen screen = {.layout = LAYOUT_DIALOG, .run = run};
    if (replay->rules.snakes > 1) {
        viewer_open(app, replay, true);
        return;
    }
    Challenge *challenge = challenge_of(app);
    release(challenge);
    replay_copy(&challenge->replay, replay);
    challenge->score = score_of(replay);
    playback_open(&challenge->playback, &challenge->replay);
    playback_seek(&challenge->playback, replay->outcome.ticks);
    app_open(app, &screen);
}
