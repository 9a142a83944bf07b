#include "app/services/session.h"

#include "app/services/bot_seats.h"
#include "app/services/introductions.h"
#include "app/services/last_game.h"
#include "app/services/leaderboard.h"

#include <string.h>

#define KEEP_EVERY MILLISECONDS(3000)

typedef struct {
    LiveRound live;
    Ticket ticket;
    Seat seats[MAX_SNAKES];
    char table[TABLE_KEY_SIZE];
    bool is_trial, ended, was_taken;
    bool has_note;
    uint32_t kept_tick;
    Time keep_at;
} Session;

static void release(void *state) {
    Session *session = state;
    live_release(&session->live);
}

static Session *session_of(App *app) {
    static const Module module = {sizeof(Session), release};
    return app_state(app, &module);
}

LiveRound *session_live(App *app) {
    return &session_of(app)->live;
}

const Ticket *session_ticket(App *app) {
    return &session_of(app)->ticket;
}

bool session_is_trial(App *app) {
    return session_of(app)->is_trial;
}

const char *session_table(App *app) {
    return session_of(app)->table;
}

static bool in_progress(const Session *session) {
    return session->live.round.game && !session->ended;
}

static void take_recording(App *app, const Request *request, const Reply *reply) {
    (void)request;
    if (reply->failed) {
        app_fail(app, &reply->message);
        app_warn(app, reply->message.text);
    }
}

void session_record(App *app, const Replay *replay) {
    if (app_records_games(app) && replay->outcome.ticks > 0)
        app_request(app, (Request){.kind = REQUEST_RECORD, .text = replay_write(replay)},
                    take_recording);
}

// The last that the outside hears of a game, finished or not.
static void end_game(App *app) {
    Session *session = session_of(app);
    if (!in_progress(session))
        return;
    session->ended = true;
    live_pause(&session->live);
    bots_end(app);
    notes_hold(app, session->ticket.key, false);
    session_record(app, round_replay(&session->live.round));
}

static const Ticket *stamp_ticket(App *app) {
    Session *session = session_of(app);
    session->ticket.saved_at = app_unix_time(app);
    session->ticket.had_person = session->live.had_person;
    return &session->ticket;
}

bool session_is_kept(App *app) {
    const Session *session = session_of(app);
    const LiveRound *live = &session->live;
    return in_progress(session) && live->phase != PHASE_OVER && match_has_begun(&live->round) &&
           live->had_person && !session->is_trial;
}

static void write_game(App *app) {
    Session *session = session_of(app);
    LiveRound *live = &session->live;
    session->has_note = true;
    session->kept_tick = live->round.game->tick;
    session->keep_at = app_now(app) + KEEP_EVERY;
    unfinished_keep(app, stamp_ticket(app), round_replay(&live->round),
                    live->ghost.game ? &live->ghost_replay : NULL);
}

void session_keep(App *app) {
    if (session_is_kept(app))
        write_game(app);
}

void session_leave(App *app) {
    session_keep(app);
    end_game(app);
}

// `has_note` is for a game that is kept already. Writing it at once takes it from other copies.
static void begin(App *app, const Replay *start, const Ticket *ticket, bool has_note) {
    Session *session = session_of(app);
    LiveRound *live = &session->live;
    end_game(app);
    if (!live->round.game) {
        live->pacer.serial = app_happening_serial(app);
        live->shows_plan = true;
    }
    live_begin(live, start, session->seats, app_now(app));
    live->allows_grace = app_settings(app)->grace;
    live->best = 0;
    introductions_begin(app, live);
    session->ticket = *ticket;
    session->ended = session->was_taken = session->has_note = false;
    session->kept_tick = live->round.game->tick;
    session->keep_at = app_now(app) + KEEP_EVERY;
    notes_hold(app, ticket->key, true);

    const Replay *replay = &live->round.replay;
    table_key(session->table, &replay->rules, replay->by_program);
    bool competes = live->had_person && !session->is_trial;
    if (has_note && competes)
        write_game(app);
    if (competes)
        last_game_remember(app, &replay->rules, replay->seed, session->seats);
    leaderboard_load_top(app, competes && replay->rules.snakes == 1 ? session_table(app) : NULL);
    bots_begin(app, live);
}

static void begin_new(App *app, const Replay *start, bool keeps_seed) {
    Ticket ticket = ticket_for(app, app_new_uid(app));
    ticket.keeps_seed = keeps_seed;
    begin(app, start, &ticket, false);
}

bool session_start(App *app, const Launch *launch) {
    Session *session = session_of(app);
    Replay start = {.rules = *launch->rules};
    Error problem;
    if (launch->seats)
        rules_fit_seats(&start.rules, launch->seats);
    rules_settle(&start.rules);
    if (!rules_check(&start.rules, &problem)) {
        app_notify(app, "%s", problem.text);
        return false;
    }
    session_leave(app);
    bool has_own_seed = start.rules.has_level && start.rules.level.has_seed;
    start.seed = launch->seed   ? *launch->seed
                 : has_own_seed ? start.rules.level.seed
                                : app_new_seed(app);
    if (start.rules.daily)
        start.seed = rules_daily(&start.rules, start.rules.daily, start.rules.version);
    session->is_trial = launch->is_trial;
    for (int i = 0; i < start.rules.snakes; i++)
        session->seats[i] = launch->seats && (i == 0 || i < launch->rules->snakes)
                                ? launch->seats[i]
                                : rules_seat(&start.rules, i);
    live_set_ghost(&session->live, launch->ghost);
    begin_new(app, &start, launch->seed || has_own_seed || start.rules.daily);
    return true;
}

void seats_to_resume(Seat seats[MAX_SNAKES], const Replay *replay) {
    for (int i = 0; i < replay->rules.snakes; i++) {
        // A bot's command is not stored: a file must never name a program to run.
        Seat seat = replay->seats[i] == SEAT_BOT ? SEAT_HARD : replay->seats[i];
        seats[i] = replay->rules.snakes == 1 ? SEAT_HUMAN : seat;
    }
}

void session_continue(App *app, const KeptGame *kept) {
    Session *session = session_of(app);
    session_leave(app);
    seats_to_resume(session->seats, &kept->replay);
    session->is_trial = false;
    live_set_ghost(&session->live, kept->ghost);
    begin(app, &kept->replay, &kept->ticket, true);
}

bool session_day_is_over(App *app) {
    const Session *session = session_of(app);
    Date day = session->live.round.replay.rules.daily;
    return day == date_at(session->ticket.began_at) && day != date_at(app_unix_time(app));
}

// A restart throws a game away, unless the board has shown its score as the best.
static void give_up(App *app) {
    Session *session = session_of(app);
    LiveRound *live = &session->live;
    const Replay *replay = round_replay(&live->round);
    if (session_is_kept(app) && replay->rules.snakes == 1 && !replay->by_program &&
        !twists_any(replay->rules.twists, TRAIT_NEVER_KILLS) &&
        replay->outcome.snakes[0].score > live->best)
        unfinished_end(app, stamp_ticket(app), replay);
    else if (in_progress(session) && session->has_note)
        unfinished_discard(app, session->ticket.key);
}

void session_again(App *app) {
    Session *session = session_of(app);
    const Replay *last = round_replay(&session->live.round);
    Ticket ticket = session->ticket;
    Replay start;
    if (match_goes_on(last)) {
        ticket = unfinished_next_round(app, &ticket, last, &start);
        begin(app, &start, &ticket, true);
        return;
    }
    bool ends_match = last->outcome.status == STATUS_OVER && !rules_have_rivals(&last->rules);
    start = match_next_round(last, ticket.keeps_seed ? last->seed + ends_match : app_new_seed(app));
    if (session_day_is_over(app)) {
        start.seed = rules_daily(&start.rules, date_at(app_unix_time(app)), 0);
        live_set_ghost(&session->live, NULL);
    }
    // A round that is started over takes its own place, so the match is never without a note.
    bool has_wins = memcmp(start.wins, (int[MAX_SNAKES]){0}, sizeof start.wins) != 0;
    if (has_wins && in_progress(session)) {
        begin(app, &start, &ticket, true);
    } else {
        give_up(app);
        begin_new(app, &start, ticket.keeps_seed);
    }
}

bool session_was_taken(App *app) {
    Session *session = session_of(app);
    if (in_progress(session) && notes_state(app, session->ticket.key) == NOTE_TAKEN) {
        session->was_taken = true;
        end_game(app);
        app_notify(app, "%s", tr("This game has been continued in another window"));
    }
    return session->was_taken;
}

static void find_best(App *app) {
    LiveRound *live = session_live(app);
    bool competes = !session_is_trial(app) && !live->round.replay.by_program;
    const Score *best = competes ? records_best(app, session_table(app)) : NULL;
    live->best = best ? (int)score_merit(best).major : 0;
}

Time session_advance(App *app) {
    Session *session = session_of(app);
    LiveRound *live = &session->live;
    uint32_t tick = live->round.game->tick;
    find_best(app);
    introductions_advance(app, live);
    live_advance(live, app_now(app));
    if (live->phase == PHASE_OVER && in_progress(session)) {
        end_game(app);
        if (!session->is_trial)
            unfinished_end(app, stamp_ticket(app), &live->round.replay);
    } else if (live->phase < PHASE_PAUSED) {
        bots_follow(app);
    }
    if (!session_is_kept(app) || live->round.game->tick == session->kept_tick)
        return live_next_wake(live, app_now(app));
    // Never straight after a tick, whose frame should be drawn first.
    if (app_now(app) >= session->keep_at && live->round.game->tick == tick)
        write_game(app);
    return MIN(live_next_wake(live, app_now(app)),
               MAX(session->keep_at, app_now(app) + MILLISECONDS(1)));
}
