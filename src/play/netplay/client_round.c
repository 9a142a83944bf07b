// A client's round against the clock. A player plays each tick early enough for a turn to reach the
// server before it does. A watcher has no turn to send, and shows each tick a little late instead.
#include "base/memory.h"
#include "netplay/client_state.h"
#include "round/match.h"

#include <string.h>

// With no word from the server, the guess goes this far past its usual lead and then waits.
#define LONGEST_GUESS MILLISECONDS(1000)

static bool is_watching(const RoomClient *client) {
    return client->round.prediction.snake == NO_SEAT;
}

static Time next_tick_due(const RoomClient *client) {
    Time due = tick_due(client->sight.game, client->sight.lobby.origin);
    return is_watching(client) ? due + client->sync.behind : due - client->sync.ahead;
}

// A small change of lead is spread over some ticks, so that nobody sees it.
static void plan_next_tick(RoomClient *client, Time last_tick) {
    RoomSight *sight = &client->sight;
    Time due = next_tick_due(client), interval = MILLISECONDS(sight->game->tick_ms);
    bool is_far_off = due <= last_tick || due > last_tick + 3 * interval;
    sight->last_tick = due <= last_tick ? due - interval : last_tick;
    sight->next_tick =
        is_far_off ? due : CLAMP(due, last_tick + interval * 7 / 8, last_tick + interval * 5 / 4);
}

static void send_turn(RoomClient *client, StampedTurn turn) {
    client_say(client, (Message){MESSAGE_TURN, .turn = {client->round.number, turn}});
}

static void stamp_turn(RoomClient *client) {
    const StampedTurn *turn = prediction_stamp(&client->round.prediction);
    if (turn)
        send_turn(client, *turn);
    client->sight.next_turn = prediction_next_turn(&client->round.prediction);
}

void client_round_resend(RoomClient *client) {
    const Prediction *prediction = &client->round.prediction;
    for (int i = 0; client->round.is_live && i < prediction->stamped; i++)
        send_turn(client, prediction->turns[i]);
}

void room_client_steer(RoomClient *client, Direction turn) {
    if (!client->round.is_live)
        return;
    prediction_steer(&client->round.prediction, turn);
    stamp_turn(client);
}

Direction room_client_course(const RoomClient *client) {
    return client->round.is_live ? prediction_course(&client->round.prediction) : DIR_NONE;
}

static void tell_of_step(RoomClient *client, Time now) {
    if (client->listener.stepped)
        client->listener.stepped(client->listener.context, client->sight.game, now);
}

static void correct(RoomClient *client, Time now) {
    ClientRound *round = &client->round;
    RoomSight *sight = &client->sight;
    uint32_t tick = sight->game->tick;
    round->has_news = false;
    if (prediction_correct(&round->prediction)) {
        sight->mistaken = round->prediction.mistaken;
        sight->corrected_at = now;
    }
    if (!round->is_live)
        return;
    stamp_turn(client);
    if (sight->game->tick > tick) {
        plan_next_tick(client, now);
        tell_of_step(client, now);
    }
}

void client_round_stop(RoomClient *client) {
    client->round.is_live = client->round.has_news = false;
    client->round.held_count = 0;
    client->sight.next_tick = TIME_NEVER;
    client->sight.next_turn = DIR_NONE;
}

static void finish(RoomClient *client, Time now) {
    RoomSight *sight = &client->sight;
    ClientRound *round = &client->round;
    uint32_t tick = sight->game->tick;
    client_round_stop(client);
    correct(client, now);
    if (sight->game->tick > tick)
        tell_of_step(client, now);
    sight->ticket.last_round = round->number;
    const Replay *replay = round_replay(&round->prediction.confirmed);
    FinishedRound finished = {replay, sight->round_seats, sight->snake,
                              match_is_won(replay) || round->index == MAX_MATCH_ROUNDS - 1};
    if (client->listener.finished)
        client->listener.finished(client->listener.context, &finished);
}

static void confirm(RoomClient *client, const PlayedTick *tick, Time now) {
    ClientRound *round = &client->round;
    if (!prediction_confirm(&round->prediction, tick)) {
        client_end(client, REFUSAL_OUT_OF_STEP);
        return;
    }
    round->has_news = true;
    if (client->socket == SOCKET_JOINED && client->listener.confirmed)
        client->listener.confirmed(client->listener.context, client->sight.confirmed, now);
    if (prediction_is_over(&round->prediction))
        finish(client, now);
}

static void confirm_held_tick(RoomClient *client, Time now) {
    ClientRound *round = &client->round;
    PlayedTick tick = round->held[0];
    memmove(round->held, round->held + 1, (size_t)--round->held_count * sizeof tick);
    confirm(client, &tick, now);
}

static void confirm_held_ticks(RoomClient *client, Time now) {
    while (client->round.held_count > 0)
        confirm_held_tick(client, now);
}

void client_round_tick(RoomClient *client, const PlayedTick *tick, Time now) {
    ClientRound *round = &client->round;
    if (round->held_count == MAX_HELD_TICKS)
        confirm_held_ticks(client, now);
    if (!round->is_live)
        client_end(client, REFUSAL_MALFORMED);
    else if (round->known_ticks > 0)
        round->known_ticks--;
    else if (is_watching(client) && client->socket == SOCKET_JOINED)
        round->held[round->held_count++] = *tick;
    else
        confirm(client, tick, now);
    // A result must not come after the lobby that follows from it.
    if (tick->ends_round)
        confirm_held_ticks(client, now);
}

void client_round_begin(RoomClient *client, const Message *message, Time now) {
    ClientRound *round = &client->round;
    RoomSight *sight = &client->sight;
    const RoundStart *start = &message->round;
    confirm_held_ticks(client, now);
    if (sight->connection == CONNECTION_ENDED)
        return;
    if (round->is_live && round->number == start->number) {
        round->known_ticks = sight->confirmed->tick;
        return;
    }
    sight->snake = seat_of_member(start->seats, client->member);
    prediction_begin(&round->prediction, start, message->rules, sight->snake);
    round->number = start->number;
    round->index = start->index;
    round->known_ticks = 0;
    round->is_live = true;
    client->is_eager &= is_watching(client);
    sight->game = round->prediction.shown;
    sight->confirmed = round->prediction.confirmed.game;
    sight->mistaken = NULL;
    sight->next_turn = DIR_NONE;
    memcpy(sight->round_seats, start->seats, sizeof start->seats);
    if (client->listener.began)
        client->listener.began(client->listener.context, sight->game);
    if (prediction_is_over(&round->prediction))
        finish(client, now);
}

void client_round_settle(RoomClient *client, Time now) {
    RoomSight *sight = &client->sight;
    if (client->round.has_news)
        correct(client, now);
    if (client->round.is_live && sight->game->tick == 0) {
        sight->next_tick = next_tick_due(client);
        sight->last_tick = sight->next_tick - ROOM_COUNTDOWN;
    }
}

static bool can_step(const RoomClient *client) {
    const RoomSight *sight = &client->sight;
    if (!client->round.is_live || is_watching(client))
        return client->round.held_count > 0;
    Time usual = CLAMP(client->sync.ahead + client->sync.behind, 0, LONGEST_GUESS);
    return MILLISECONDS(sight->game->time_ms - sight->confirmed->time_ms) < usual + LONGEST_GUESS;
}

void client_round_advance(RoomClient *client, Time now) {
    while (can_step(client) && now >= client->sight.next_tick) {
        if (is_watching(client)) {
            confirm_held_tick(client, now);
            client_round_settle(client, now);
            continue;
        }
        prediction_step(&client->round.prediction);
        plan_next_tick(client, client->sight.next_tick);
        stamp_turn(client);
        tell_of_step(client, now);
    }
}

Time client_round_next_wake(const RoomClient *client) {
    return can_step(client) ? client->sight.next_tick : TIME_NEVER;
}
