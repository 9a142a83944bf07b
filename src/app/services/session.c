#include "app/services/session.h"

#include "app/services/bot_seats.h"
#include "app/services/leaderboard.h"

#include <string.h>

typedef struct {
    SessionFacts facts;
    LiveRound live;
    Seat seats[MAX_SNAKES];
    bool keeps_seed, ended;
    bool has_suspended, owns_suspended;
    Replay suspended;
} Session;

static void release(void *state) {
    Session *session = state;
    live_release(&session->live);
    replay_release(&session->suspended);
}

static Session *session_of(App *app) {
    static const Module module = {sizeof(Session), release};
    return app_state(app, &module);
}

const SessionFacts *session_facts(App *app) {
    return &session_of(app)->facts;
}

LiveRound *session_live(App *app) {
    return &session_of(app)->live;
}

static bool in_progress(const Session *session) {
    return session->live.round.game && !session->ended;
}

static void take_suspended(App *app, const Request *request, const Reply *reply) {
    Session *session = session_of(app);
    app_report_storage(app, request, reply);
    if (reply->failed || !reply->text)
        return;
    Replay kept;
    Error error;
    if (replay_read(&kept, reply->text, strlen(reply->text), &error) != REPLAY_SOUND) {
        fail(&error, "the suspended game cannot be continued: %s", error.text);
        app_warn(app, error.text);
    } else if (session->has_suspended || kept.outcome.status != STATUS_PLAYING) {
        // A newer game has taken its place: the disk was slow, or it was another copy's.
        records_add(app, &kept);
        replay_release(&kept);
    } else {
        replay_release(&session->suspended);
        session->suspended = kept;
        session->has_suspended = true;
    }
}

void session_load_suspended(App *app) {
    app_request(app, (Request){.kind = REQUEST_LOAD_SUSPENDED}, take_suspended);
}

const Replay *session_suspended(App *app) {
    return session_of(app)->has_suspended ? &session_of(app)->suspended : NULL;
}

bool session_displaces(App *app) {
    return session_of(app)->has_suspended && !session_of(app)->owns_suspended;
}

static void forget_suspended(App *app) {
    Session *session = session_of(app);
    if (!session->owns_suspended)
        return;
    session->has_suspended = session->owns_suspended = false;
    app_request(app, (Request){.kind = REQUEST_SAVE_SUSPENDED}, take_suspended);
}

static void take_recording(App *app, const Request *request, const Reply *reply) {
    (void)request;
    if (reply->failed) {
        app_fail(app, &reply->message);
        app_warn(app, reply->message.text);
    }
}

// The last that the outside hears of a game, finished or not.
static void end_game(App *app) {
    Session *session = session_of(app);
    if (!in_progress(session))
        return;
    session->ended = true;
    live_pause(&session->live);
    bots_end(app);
    const Replay *replay = round_replay(&session->live.round);
    if (app_records_games(app) && replay->outcome.ticks > 0)
        app_request(app, (Request){.kind = REQUEST_RECORD, .text = replay_write(replay)},
                    take_recording);
}

void session_find_best(App *app) {
    Session *session = session_of(app);
    if (!in_progress(session))
        return;
    const Replay *replay = &session->live.round.replay;
    char table[TABLE_KEY_SIZE];
    table_key(table, &replay->rules, replay->by_program);
    if (strcmp(table, session->facts.table) != 0) {
        memcpy(session->facts.table, table, sizeof table);
        leaderboard_load_top(app,
                             replay->rules.snakes == 1 && !session->facts.is_trial ? table : NULL);
    }
    const Record *best = records_best(app, table);
    session->live.best = best && !session->facts.is_trial ? best->score.points : 0;
}

static void begin(App *app, const Replay *start) {
    Session *session = session_of(app);
    LiveRound *live = &session->live;
    end_game(app);
    if (!live->round.game) {
        live->pacer.serial = app_happening_serial(app);
        live->shows_plan = true;
    }
    live_begin(live, start, session->seats, app_now(app));
    live->allows_grace = app_settings(app)->grace;
    session->ended = false;
    session->facts = (SessionFacts){.is_trial = session->facts.is_trial};
    session_find_best(app);
    bots_begin(app, live);
}

bool session_start(App *app, const Launch *launch) {
    Session *session = session_of(app);
    Replay start = {.rules = *launch->rules};
    Error problem;
    rules_settle(&start.rules);
    if (!rules_check(&start.rules, &problem)) {
        app_notify(app, "%s", problem.text);
        return false;
    }
    session_leave(app);
    start.seed = launch->seed ? *launch->seed : app_new_seed(app);
    if (start.rules.daily)
        start.seed = rules_daily(&start.rules, start.rules.daily, start.rules.version);
    session->keeps_seed = launch->seed || start.rules.daily;
    session->facts.is_trial = launch->is_trial;
    session->owns_suspended = false;
    for (int i = 0; i < start.rules.snakes; i++)
        session->seats[i] = launch->seats ? launch->seats[i] : SEAT_HUMAN;
    live_set_ghost(&session->live, launch->ghost);
    begin(app, &start);
    return true;
}

void session_again(App *app) {
    Session *session = session_of(app);
    const Round *last = &session->live.round;
    uint32_t seed = session->keeps_seed ? last->replay.seed + (last->game->status == STATUS_OVER)
                                        : app_new_seed(app);
    Replay start = match_next_round(last, seed);
    forget_suspended(app);
    begin(app, &start);
}

void session_continue(App *app) {
    Session *session = session_of(app);
    const Replay *kept = &session->suspended;
    for (int i = 0; i < kept->rules.snakes; i++) {
        // A bot's command is not stored: a file must never name a program to run.
        Seat seat = kept->seats[i] == SEAT_BOT ? SEAT_HARD : kept->seats[i];
        session->seats[i] = kept->rules.snakes == 1 ? SEAT_HUMAN : seat;
    }
    session->keeps_seed = kept->rules.daily != 0;
    session->facts.is_trial = false;
    session->owns_suspended = true;
    live_set_ghost(&session->live, NULL);
    begin(app, kept);
}

void session_keep(App *app) {
    Session *session = session_of(app);
    LiveRound *live = &session->live;
    if (!in_progress(session) || live->phase == PHASE_OVER || !match_has_begun(&live->round) ||
        !live->had_person || session->facts.is_trial)
        return;
    // There is room for one. The game that gives way can still be watched.
    if (session_displaces(app))
        records_add(app, &session->suspended);
    replay_release(&session->suspended);
    replay_copy(&session->suspended, round_replay(&live->round));
    session->has_suspended = session->owns_suspended = true;
    app_request(
        app, (Request){.kind = REQUEST_SAVE_SUSPENDED, .text = replay_write(&session->suspended)},
        take_suspended);
}

void session_leave(App *app) {
    session_keep(app);
    end_game(app);
}

static void store_result(App *app) {
    Session *session = session_of(app);
    end_game(app);
    if (!session->facts.is_trial) {
        const Record *record = records_add(app, &session->live.round.replay);
        session->facts.record = record->serial;
        session->facts.new_best = record->score.ranked && record->score.points > session->live.best;
    }
    forget_suspended(app);
}

void session_advance(App *app) {
    LiveRound *live = session_live(app);
    live_advance(live, app_now(app));
    if (live->phase == PHASE_OVER)
        store_result(app);
    else if (live->phase != PHASE_PAUSED)
        bots_follow(app);
}
