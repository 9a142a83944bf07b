// A rival or a bot in the player's seat. It sees the game on show, and steers as a key would.
#include "app/services/online/state.h"

static void steer(App *app, Direction turn) {
    const RoomSight *sight = online_sight(app);
    // A key would wait for the next cell where it can turn, but a program means this tick.
    if (game_takes_turn(sight->game, sight->snake, turn))
        room_client_steer(online_client(app), turn);
}

static void warn_once(App *app, const char *text) {
    StandIn *stand_in = &online_of(app)->stand_in;
    if (!stand_in->has_warned)
        app_warn(app, text);
    stand_in->has_warned = true;
}

static void take_answer(App *app, const Request *request, const Reply *reply) {
    StandIn *stand_in = &online_of(app)->stand_in;
    if (request->context != stand_in->question)
        return;
    stand_in->awaits_bot = false;
    if (reply->failed) {
        app_fail(app, &reply->message);
        online_leave(app);
        app_end(app);
    } else if (reply->message.text[0]) {
        warn_once(app, reply->message.text);
    } else if (online_is_in(app) && !stand_in->must_choose) {
        steer(app, reply->direction);
    }
}

static void drop_question(App *app) {
    StandIn *stand_in = &online_of(app)->stand_in;
    stand_in->question++;
    stand_in->awaits_bot = false;
    app_withdraw(app, REQUEST_ASK_BOT);
}

static void ask_bot(App *app, const RoomSight *sight) {
    StandIn *stand_in = &online_of(app)->stand_in;
    if (stand_in->awaits_bot)
        warn_once(app, tr("a bot missed its tick, so its snake went straight on"));
    drop_question(app);
    stand_in->awaits_bot = stand_in->has_bot = true;
    app_request(app,
                (Request){.kind = REQUEST_ASK_BOT,
                          .context = stand_in->question,
                          .snake = sight->snake,
                          .game = sight->game},
                take_answer);
}

void stand_in_steer(App *app) {
    StandIn *stand_in = &online_of(app)->stand_in;
    const RoomSight *sight = online_sight(app);
    Seat kind = online_entry(app)->seats[0];
    if (!stand_in->must_choose || kind == SEAT_HUMAN || sight->snake == NO_SEAT)
        return;
    stand_in->must_choose = false;
    if (sight->game->status != STATUS_PLAYING || !sight->game->snakes[sight->snake].alive) {
        drop_question(app);
    } else if (kind == SEAT_BOT) {
        ask_bot(app, sight);
    } else {
        if (!stand_in->rival)
            stand_in->rival = player_create(kind, sight->game, sight->snake);
        steer(app, player_choose(stand_in->rival, sight->game));
    }
}

void stand_in_dismiss(App *app, const Replay *finished) {
    StandIn *stand_in = &online_of(app)->stand_in;
    drop_question(app);
    if (stand_in->has_bot)
        app_request(
            app,
            (Request){.kind = REQUEST_END_BOTS, .text = finished ? replay_write(finished) : NULL},
            NULL);
    player_destroy(stand_in->rival);
    stand_in->rival = NULL;
    stand_in->has_bot = stand_in->must_choose = false;
}
