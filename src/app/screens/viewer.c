// Watching a replay.
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/session.h"
#include "base/memory.h"
#include "formats/share.h"

// A seek covers this share of the game.
enum { SEEKS_PER_GAME = 20, SHORTEST_SEEK = 10 };

static bool at_end(const App *app) {
    return app->viewer.playback.game->tick >= app->viewer.replay.outcome.ticks;
}

static void set_playing(App *app, bool playing) {
    Pacer *pacer = &app->viewer.pacer;
    pacer->running = false;
    if (playing && !at_end(app))
        pacer_start(pacer, app->now);
}

static void seek(App *app, int64_t tick) {
    bool was_playing = app->viewer.pacer.running;
    playback_seek(&app->viewer.playback, (uint32_t)MAX(tick, 0));
    pacer_reset(&app->viewer.pacer, app->viewer.playback.game);
    if (was_playing && !at_end(app))
        pacer_start(&app->viewer.pacer,
                    app->now + MILLISECONDS(app->viewer.playback.game->tick_ms));
}

static Time advance(App *app) {
    Pacer *pacer = &app->viewer.pacer;
    Playback *playback = &app->viewer.playback;
    for (int n = pacer_take_ticks(pacer, app->now); n > 0 && playback_step(playback); n--)
        pacer_ticked(pacer, playback->game, app->now);
    pacer->running &= !at_end(app);
    return pacer_next_wake(pacer);
}

static bool input(App *app, const Input *input) {
    if (input->kind == INPUT_INTERRUPT)
        set_playing(app, false);
    return false;
}

static void run_transport(App *app, Ui *ui) {
    Pacer *pacer = &app->viewer.pacer;
    int64_t tick = app->viewer.playback.game->tick, ticks = app->viewer.replay.outcome.ticks;
    bool playing = pacer->running;
    if (ui_key(ui, ' ', playing ? "pause" : "play") || ui_key(ui, PRESS_ENTER, NULL) ||
        ui_key(ui, app->settings.keys[BIND_PAUSE], NULL)) {
        if (at_end(app))
            seek(app, 0);
        set_playing(app, !playing);
    }
    int64_t stride = playing ? MAX(ticks / SEEKS_PER_GAME, SHORTEST_SEEK) : 1;
    if (ui_key(ui, PRESS_LEFT, playing ? "rewind" : "step back"))
        seek(app, tick - stride);
    if (ui_key(ui, PRESS_RIGHT, playing ? "skip" : "step"))
        seek(app, tick + stride);
    int step = ui_key(ui, PRESS_UP, "faster");
    step -= ui_key(ui, PRESS_DOWN, "slower");
    pacer->speed = CLAMP(pacer->speed + step, SLOWEST_SPEED, FASTEST_SPEED);

    if (ui_key(ui, PRESS_HOME, NULL) || ui_key(ui, app->settings.keys[BIND_RESTART], NULL))
        seek(app, 0);
    if (ui_key(ui, PRESS_END, NULL))
        seek(app, ticks);
    for (int tenth = 0; tenth < 10; tenth++)
        if (ui_key(ui, '0' + tenth, NULL))
            seek(app, ticks * tenth / 10);
}

static const char *status(const App *app, Ui *ui) {
    const Game *game = app->viewer.playback.game;
    int speed = app->viewer.pacer.speed;
    const char *state = at_end(app)                  ? "the end"
                        : !app->viewer.pacer.running ? "paused"
                        : speed < 0                  ? ui_format(ui, "1/%dx", 1 << -speed)
                                                     : ui_format(ui, "%dx", 1 << speed);
    return ui_format(ui, "Replay: tick %lu of %lu, %s", (unsigned long)game->tick,
                     (unsigned long)app->viewer.replay.outcome.ticks, state);
}

static void run(App *app, Ui *ui) {
    const Replay *replay = &app->viewer.replay;
    run_transport(app, ui);
    if (replay->rules.snakes == 1 && ui_key(ui, 'g', "race"))
        replay_use(app, replay, TO_RACE);
    if (app->in_browser && ui_key(ui, 'l', "share"))
        replay_use(app, replay, TO_SHARE);

    const Game *game = app->viewer.playback.game;
    pacer_show(&app->viewer.pacer, game, app->now, &ui->view.board);
    show_game(app, ui, game, replay);
    ui->view.board.timeline = (float)game->tick / (float)MAX(replay->outcome.ticks, 1);
    ui->view.status = status(app, ui);
}

void viewer_open(App *app, const Replay *replay) {
    static const Screen screen = {LAYOUT_BOARD, run, .input = input, .advance = advance};
    playback_close(&app->viewer.playback);
    replay_release(&app->viewer.replay);
    replay_copy(&app->viewer.replay, replay);
    playback_open(&app->viewer.playback, &app->viewer.replay);
    app->viewer.pacer.speed = 0;
    app->viewer.pacer.running = true;
    seek(app, 0);
    app_open(app, &screen);
}

void replay_use(App *app, const Replay *replay, Purpose purpose) {
    if (purpose == TO_WATCH)
        viewer_open(app, replay);
    else if (purpose == TO_SHARE)
        app_request(app, (Request){.kind = REQUEST_SHARE, .text = share_replay(replay)});
    else if (replay->rules.snakes == 1)
        session_start(app,
                      &(Launch){.rules = &replay->rules, .seed = &replay->seed, .ghost = replay});
}
