// What the app does as a room's rounds begin, go on and end.
#include "app/services/kept_game.h"
#include "app/services/online/state.h"
#include "app/services/records.h"
#include "app/services/session.h"

#include <string.h>

static void begin(void *app, const Game *game) {
    OnlineRound *round = &online_of(app)->round;
    stand_in_dismiss(app, NULL);
    online_of(app)->stand_in.must_choose = true;
    round->serial++;
    round->is_over = round->ends_match = false;
    round->remote.pacer.serial = app_happening_serial(app);
    remote_begin(&round->remote, game);
}

static void step(void *app, const Game *game, Time now) {
    online_of(app)->stand_in.must_choose = true;
    pacer_announce_moves(&online_of(app)->round.remote.pacer, game, now);
}

static void confirm(void *app, const Game *game, Time now) {
    pacer_announce_fates(&online_of(app)->round.remote.pacer, game, now);
}

// The uid comes from the game, so two tabs that both played it store it once.
static int64_t store(App *app, const Replay *replay) {
    Score score = score_of(replay);
    score.uid = replay_uid(replay);
    score.played_at = app_unix_time(app);
    score.steered = STEERED_ONLINE;
    memcpy(score.name, online_of(app)->name, NAME_SIZE);
    records_add(app, &score, replay_write(replay));
    records_store(app, score.uid);
    return score.uid;
}

static void finish(void *app, const FinishedRound *finished) {
    OnlineRound *round = &online_of(app)->round;
    stand_in_dismiss(app, finished->replay);
    round->is_over = true;
    round->ends_match = finished->ends_match;
    round->ended_at = app_now(app);
    replay_release(&round->replay);
    replay_copy(&round->replay, finished->replay);
    round->uid = finished->seat == NO_SEAT ? 0 : store(app, finished->replay);
    session_record(app, finished->replay);
}

RoomListener rounds_listener(App *app) {
    return (RoomListener){app, begin, step, confirm, finish};
}
