#include "app/session.h"

#include "app/online.h"
#include "app/records.h"
#include "app/screens/screens.h"

#include <string.h>

static bool in_progress(const App *app) {
    return app->match.game && !app->session.ended;
}

static void warn_of_bot(App *app, const char *text) {
    if (!app->session.warned_of_bot)
        app_warn(app, text);
    app->session.warned_of_bot = true;
}

static void ask_bots(App *app) {
    const Match *match = &app->match;
    app->session.question++;
    app->session.asked_at = match->game->tick;
    for (int i = 0; i < match->game->snake_count; i++) {
        if (match->seats[i] != SEAT_BOT || !match->game->snakes[i].alive)
            continue;
        if (app->session.awaits_answer[i])
            warn_of_bot(app, "a bot missed its tick, so its snake went straight on");
        app->session.awaits_answer[i] = true;
        app_request(app, (Request){.kind = REQUEST_ASK_BOT,
                                   .tag = app->session.question,
                                   .snake = i,
                                   .game = match->game});
    }
}

void session_take_answer(App *app, const Request *request, const Reply *reply) {
    if (reply->failed && !app->done) {
        app->failure = reply->message;
        app_input(app, &(Input){.kind = INPUT_TERMINATE}, app->now);
        return;
    }
    if (reply->message.text[0])
        warn_of_bot(app, reply->message.text);
    if (request->tag == app->session.question) {
        app->match.chosen[request->snake] = reply->direction;
        app->session.awaits_answer[request->snake] = false;
    }
}

static void forget_suspended(App *app) {
    if (!app->session.owns_suspended)
        return;
    app->has_suspended = app->session.owns_suspended = false;
    app_request(app, (Request){.kind = REQUEST_SAVE_SUSPENDED});
}

// The last that the outside hears of a game, finished or not.
static void end_game(App *app) {
    if (!in_progress(app))
        return;
    Match *match = &app->match;
    app->session.ended = true;
    app->session.question++;
    match_pause(match);
    match->replay.outcome = game_outcome(match->game);
    if (match_count_seats(match, SEAT_BOT) > 0)
        app_request(app, (Request){.kind = REQUEST_END_BOTS});
    if (app->records_games && match->game->tick > 0)
        app_request(app, (Request){.kind = REQUEST_RECORD, .text = replay_write(&match->replay)});
}

void session_find_best(App *app) {
    if (!in_progress(app))
        return;
    char table[TABLE_KEY_SIZE];
    table_key(table, &app->match.replay.rules, app->match.replay.by_program);
    if (strcmp(table, app->session.table) != 0) {
        memcpy(app->session.table, table, sizeof table);
        online_load_top(app);
    }
    const Record *best = records_best(app, table);
    app->match.best = best && !app->session.is_trial ? best->score.points : 0;
}

static void begin(App *app, const Replay *start) {
    Match *match = &app->match;
    end_game(app);
    match_begin(match, start, app->session.seats, app->now);
    match->allows_grace = app->settings.grace;
    app->session.ended = app->session.new_best = app->session.warned_of_bot = false;
    memset(app->session.awaits_answer, 0, sizeof app->session.awaits_answer);
    app->session.record = 0;
    app->session.table[0] = '\0';
    session_find_best(app);
    ask_bots(app);
    app_open(app, &play_screen);
}

void session_start(App *app, const Launch *launch) {
    Replay start = {.rules = *launch->rules};
    Error problem;
    rules_settle(&start.rules);
    if (!rules_check(&start.rules, &problem)) {
        app_notify(app, "%s", problem.text);
        return;
    }
    session_leave(app);
    start.seed = launch->seed ? *launch->seed : app_new_seed(app);
    if (start.rules.daily)
        start.seed = rules_daily(&start.rules, start.rules.daily, start.rules.version);
    app->session.keeps_seed = launch->seed || start.rules.daily;
    app->session.is_trial = launch->is_trial;
    app->session.owns_suspended = false;
    for (int i = 0; i < start.rules.snakes; i++)
        app->session.seats[i] = launch->seats ? launch->seats[i] : SEAT_HUMAN;
    match_set_ghost(&app->match, launch->ghost);
    begin(app, &start);
}

// Rounds won, including the one just played.
static int rounds_won(const App *app, int snake) {
    return app->match.replay.wins[snake] + (app->match.game->winner == snake);
}

bool session_match_is_won(const App *app) {
    int winner = app->match.game->winner;
    return winner != NO_WINNER && rounds_won(app, winner) >= ROUNDS_TO_WIN;
}

bool session_has_next_round(const App *app) {
    return app->match.game->status == STATUS_OVER && !session_match_is_won(app);
}

void session_again(App *app) {
    const Replay *last = &app->match.replay;
    Replay start = {.rules = last->rules, .seed = last->seed};
    if (!app->session.keeps_seed)
        start.seed = app_new_seed(app);
    else if (app->match.game->status == STATUS_OVER)
        start.seed++;
    for (int i = 0; i < start.rules.snakes && !session_match_is_won(app); i++)
        start.wins[i] = rounds_won(app, i);
    forget_suspended(app);
    begin(app, &start);
}

void session_continue(App *app) {
    const Replay *kept = &app->suspended;
    for (int i = 0; i < kept->rules.snakes; i++) {
        // A bot's command is not stored: a file must never name a program to run.
        Seat seat = kept->seats[i] == SEAT_BOT ? SEAT_HARD : kept->seats[i];
        app->session.seats[i] = kept->rules.snakes == 1 ? SEAT_HUMAN : seat;
    }
    app->session.keeps_seed = kept->rules.daily != 0;
    app->session.is_trial = false;
    app->session.owns_suspended = true;
    match_set_ghost(&app->match, NULL);
    begin(app, kept);
}

bool session_has_begun(const App *app) {
    bool begun = app->match.game->tick > 0;
    for (int i = 0; i < app->match.game->snake_count; i++)
        begun |= app->match.replay.wins[i] > 0;
    return begun;
}

void session_keep(App *app) {
    Match *match = &app->match;
    if (!in_progress(app) || match->phase == PHASE_OVER || !session_has_begun(app) ||
        !match->had_person || app->session.is_trial)
        return;
    // There is room for one. The game that gives way can still be watched.
    if (app->has_suspended && !app->session.owns_suspended)
        records_add(app, &app->suspended);
    match->replay.outcome = game_outcome(match->game);
    replay_release(&app->suspended);
    replay_copy(&app->suspended, &match->replay);
    app->has_suspended = app->session.owns_suspended = true;
    app_request(app,
                (Request){.kind = REQUEST_SAVE_SUSPENDED, .text = replay_write(&match->replay)});
}

void session_leave(App *app) {
    session_keep(app);
    end_game(app);
}

void session_take_suspended(App *app, const Reply *reply) {
    if (reply->failed || !reply->text)
        return;
    Replay kept;
    Error error;
    if (replay_read(&kept, reply->text, strlen(reply->text), &error) != REPLAY_SOUND) {
        fail(&error, "the suspended game cannot be continued: %s", error.text);
        app_warn(app, error.text);
    } else if (app->has_suspended || kept.outcome.status != STATUS_PLAYING) {
        // A newer game has taken its place: the disk was slow, or it was another copy's.
        records_add(app, &kept);
        replay_release(&kept);
    } else {
        replay_release(&app->suspended);
        app->suspended = kept;
        app->has_suspended = true;
    }
}

static void store_result(App *app) {
    Match *match = &app->match;
    end_game(app);
    if (!app->session.is_trial) {
        const Record *record = records_add(app, &match->replay);
        app->session.record = record->serial;
        app->session.new_best = record->score.ranked && record->score.points > match->best;
    }
    forget_suspended(app);
}

void session_advance(App *app) {
    Match *match = &app->match;
    match_advance(match, app->now);
    if (match->phase == PHASE_OVER) {
        store_result(app);
        app_open(app, &result_screen);
    } else if (match->phase == PHASE_PAUSED) {
        pause_open(app, 0);
    } else if (match->game->tick != app->session.asked_at) {
        ask_bots(app);
    }
}
