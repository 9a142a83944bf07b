#include "app/services/bot_seats.h"

typedef struct {
    LiveRound *live;
    int64_t question;  // rises with each, so that a late answer is known
    uint32_t asked_at; // the tick of the latest question
    bool awaits_answer[MAX_SNAKES], has_warned;
} BotSeats;

static BotSeats *bots_of(App *app) {
    static const Module module = {sizeof(BotSeats), NULL};
    return app_state(app, &module);
}

static void warn_once(App *app, const char *text) {
    if (!bots_of(app)->has_warned)
        app_warn(app, text);
    bots_of(app)->has_warned = true;
}

static void take_answer(App *app, const Request *request, const Reply *reply) {
    BotSeats *bots = bots_of(app);
    if (reply->failed && !app_is_done(app)) {
        app_fail(app, &reply->message);
        app_end(app);
        return;
    }
    if (reply->message.text[0])
        warn_once(app, reply->message.text);
    if (request->context == bots->question) {
        bots->live->answers[request->snake] = reply->direction;
        bots->awaits_answer[request->snake] = false;
    }
}

static void drop_question(App *app) {
    bots_of(app)->question++;
    app_withdraw(app, REQUEST_ASK_BOT);
}

static void ask(App *app) {
    BotSeats *bots = bots_of(app);
    const Round *round = &bots->live->round;
    drop_question(app);
    bots->asked_at = round->game->tick;
    for (int i = 0; i < round->game->snake_count; i++) {
        if (!round_is_steered_by(round, i, SEAT_BOT))
            continue;
        if (bots->awaits_answer[i])
            warn_once(app, tr("a bot missed its tick, so its snake went straight on"));
        bots->awaits_answer[i] = true;
        app_request(app,
                    (Request){.kind = REQUEST_ASK_BOT,
                              .context = bots->question,
                              .snake = i,
                              .game = round->game},
                    take_answer);
    }
}

void bots_begin(App *app, LiveRound *live) {
    *bots_of(app) = (BotSeats){.live = live, .question = bots_of(app)->question};
    ask(app);
}

void bots_follow(App *app) {
    if (bots_of(app)->live->round.game->tick != bots_of(app)->asked_at)
        ask(app);
}

void bots_end(App *app) {
    drop_question(app);
    Round *round = &bots_of(app)->live->round;
    if (round_count_seats(round, SEAT_BOT) > 0)
        app_request(app,
                    (Request){.kind = REQUEST_END_BOTS, .text = replay_write(round_replay(round))},
                    NULL);
}
