// Watching a replay.
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"
#include "base/memory.h"
#include "round/timeline.h"

#include <stdlib.h>

// A seek covers this share of the game.
enum { SEEKS_PER_GAME = 20, SHORTEST_SEEK = 10 };

typedef struct {
    Replay replay;
    Timeline timeline;
    Pacer pacer;
    bool is_foreign;
    bool resumes; // when the pointer lets go of the timeline
} Viewer;

static void release(void *state) {
    Viewer *viewer = state;
    timeline_close(&viewer->timeline);
    replay_release(&viewer->replay);
}

// A race that began in a viewer ends in a result, whose own replay opens a second one on top.
static int layer_of(const App *app) {
    return app_has_open(app, &play_screen);
}

static Viewer *viewer_of(App *app) {
    static const Module modules[] = {{sizeof(Viewer), release}, {sizeof(Viewer), release}};
    return app_state(app, &modules[layer_of(app)]);
}

static bool at_end(App *app) {
    Viewer *viewer = viewer_of(app);
    return viewer->timeline.playback.game->tick >= viewer->replay.outcome.ticks;
}

static void set_playing(App *app, bool playing) {
    Pacer *pacer = &viewer_of(app)->pacer;
    pacer->running = false;
    if (playing && !at_end(app))
        pacer_start(pacer, app_now(app));
}

static void seek(App *app, int64_t tick) {
    Viewer *viewer = viewer_of(app);
    bool was_playing = viewer->pacer.running;
    timeline_seek(&viewer->timeline, (uint32_t)MAX(tick, 0));
    pacer_reset(&viewer->pacer, viewer->timeline.playback.game);
    if (was_playing && !at_end(app))
        pacer_start(&viewer->pacer,
                    app_now(app) + MILLISECONDS(viewer->timeline.playback.game->tick_ms));
}

static Time advance(App *app) {
    Viewer *viewer = viewer_of(app);
    Pacer *pacer = &viewer->pacer;
    Playback *playback = &viewer->timeline.playback;
    for (int n = pacer_take_ticks(pacer, app_now(app)); n > 0 && playback_step(playback); n--)
        pacer_ticked(pacer, playback->game, app_now(app));
    pacer->running &= !at_end(app);
    return pacer_next_wake(pacer);
}

// The game stands still under the pointer.
static void drag(App *app, const Input *input) {
    Viewer *viewer = viewer_of(app);
    viewer->resumes |= viewer->pacer.running;
    viewer->pacer.running = !input->step && viewer->resumes;
    viewer->resumes &= input->step != 0;
    seek(app, (int64_t)((double)input->part * viewer->replay.outcome.ticks + 0.5));
}

static bool input(App *app, const Input *input) {
    if (input->kind == INPUT_SEEK)
        drag(app, input);
    if (input->kind == INPUT_INTERRUPT) {
        viewer_of(app)->resumes = false;
        set_playing(app, false);
    }
    return false;
}

static void run_transport(App *app, Ui *ui) {
    Viewer *viewer = viewer_of(app);
    Pacer *pacer = &viewer->pacer;
    int64_t tick = viewer->timeline.playback.game->tick, ticks = viewer->replay.outcome.ticks;
    bool playing = pacer->running;
    if (ui_key(ui, ' ', playing ? tr("pause") : tr("play")) || ui_key(ui, PRESS_ENTER, NULL) ||
        ui_key(ui, app_bindings(app)->of[BIND_PAUSE], NULL)) {
        if (at_end(app))
            seek(app, 0);
        set_playing(app, !playing);
    }
    int64_t stride = playing ? MAX(ticks / SEEKS_PER_GAME, SHORTEST_SEEK) : 1;
    if (ui_key(ui, PRESS_LEFT, playing ? tr("rewind") : tr("step back")))
        seek(app, tick - stride);
    if (ui_key(ui, PRESS_RIGHT, playing ? tr("skip") : tr("step")))
        seek(app, tick + stride);
    int step = ui_key(ui, PRESS_UP, tr("faster"));
    step -= ui_key(ui, PRESS_DOWN, tr("slower"));
    pacer->speed = CLAMP(pacer->speed + step, SLOWEST_SPEED, FASTEST_SPEED);

    if (ui_key(ui, PRESS_HOME, NULL) || ui_key(ui, app_bindings(app)->of[BIND_RESTART], NULL))
        seek(app, 0);
    if (ui_key(ui, PRESS_END, NULL))
        seek(app, ticks);
    for (int tenth = 0; tenth < 10; tenth++)
        if (ui_key(ui, app_shortcut(app, '0' + tenth), NULL))
            seek(app, ticks * tenth / 10);
}

static const char *status(App *app, Ui *ui) {
    Viewer *viewer = viewer_of(app);
    const Game *game = viewer->timeline.playback.game;
    int power = viewer->pacer.speed;
    const char *speed = ui_format(ui, power < 0 ? tr("1/%dx") : tr("%dx"), 1 << abs(power));
    // Hundredths would only flicker while it plays.
    const char *(*time_text)(Ui *, int64_t) =
        viewer->pacer.running ? duration_text : stopwatch_text;
    return ui_format(ui,
                     // Translators: the time so far, the whole time and the speed.
                     viewer->pacer.running ? tr("Replay: %s of %s, %s")
                     : at_end(app)         ? tr("Replay: %s of %s, %s, the end")
                                           : tr("Replay: %s of %s, %s, paused"),
                     time_text(ui, game->time_ms), time_text(ui, viewer->replay.outcome.time_ms),
                     speed);
}

static void take_kept(App *app, const Request *request, const Reply *reply) {
    (void)request;
    records_changed(app);
    if (reply->failed)
        app_notify(app, tr("The replay was not kept: %s"), reply->message.text);
    else
        app_notify(app, "%s", tr("The replay is kept in Recent games"));
}

// It competes in no table, since it may be anyone's.
static void run_keep_key(App *app, Ui *ui) {
    const Replay *replay = &viewer_of(app)->replay;
    if (!viewer_of(app)->is_foreign || !ui_key(ui, app_shortcut(app, 'k'), tr("keep")))
        return;
    Score score = score_of(replay);
    score.uid = replay_uid(replay);
    score.played_at = app_unix_time(app);
    score.steered = STEERED_BY_OTHER;
    score.ranked = false;
    app_request(app,
                (Request){.kind = REQUEST_SAVE_SCORE, .score = score, .text = replay_write(replay)},
                take_kept);
}

static void run(App *app, Ui *ui) {
    Viewer *viewer = viewer_of(app);
    const Replay *replay = &viewer->replay;
    run_transport(app, ui);
    if (replay->rules.snakes == 1 && ui_key(ui, app_shortcut(app, 'g'), tr("race"))) {
        replay_use(app, replay, TO_RACE);
        return;
    }
    if (ui_key(ui, app_shortcut(app, 'l'), tr("share")))
        replay_use(app, replay, TO_SHARE);
    run_keep_key(app, ui);

    const Game *game = viewer->timeline.playback.game;
    pacer_show(&viewer->pacer, game, app_now(app), &ui->view.board);
    show_game(app, ui, game, replay, !viewer->is_foreign);
    ui->view.board.timeline = (float)game->tick / (float)MAX(replay->outcome.ticks, 1);
    ui->view.status = status(app, ui);
}

void viewer_open(App *app, const Replay *replay, bool is_foreign) {
    Viewer *viewer = viewer_of(app);
    static const Screen screens[] = {{LAYOUT_BOARD, run, .input = input, .advance = advance},
                                     {LAYOUT_BOARD, run, .input = input, .advance = advance}};
    timeline_close(&viewer->timeline);
    replay_release(&viewer->replay);
    replay_copy(&viewer->replay, replay);
    timeline_open(&viewer->timeline, &viewer->replay);
    viewer->pacer.serial = app_happening_serial(app);
    viewer->is_foreign = is_foreign;
    viewer->resumes = false;
    viewer->pacer.speed = 0;
    viewer->pacer.running = true;
    seek(app, 0);
    app_open(app, &screens[layer_of(app)]);
}
