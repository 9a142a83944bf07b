// A client's connection: dialling, pings, and dialling again.
#include "base/memory.h"
#include "netplay/client_state.h"

#include <stdlib.h>
#include <string.h>

// The first pings come quickly, so that the clock is known before a countdown ends.
enum { QUICK_PINGS = 8, FIRST_DIALS = 3 };
#define QUICK_PING MILLISECONDS(100)
#define PING_EVERY MILLISECONDS(500)
#define POOR_SILENCE MILLISECONDS(900)
#define POOR_ROUND_TRIP MILLISECONDS(350)
// A socket does not say when the network under it has gone.
#define DEAD_SILENCE MILLISECONDS(4000)
#define FIRST_RETRY MILLISECONDS(100)
#define LONGEST_RETRY MILLISECONDS(2000)

RoomClient *room_client_create(const RoomWish *wish, Time now) {
    RoomClient *client = allocate(1, sizeof *client);
    client->sight.ticket = wish->ticket;
    client->sight.seat = client->sight.snake = NO_SEAT;
    client->sight.next_turn = DIR_NONE;
    client->sight.next_tick = client->give_up_at = TIME_NEVER;
    client->listener = wish->listener;
    client->hello = (Hello){.version = PROTOCOL_VERSION, .kind = wish->kind};
    text_clean(client->hello.name, NAME_SIZE, wish->name ? wish->name : "");
    client->is_eager = wish->is_eager;
    if (wish->rules) {
        client->sight.rules = *wish->rules;
        message_write(&client->first_rules,
                      (Message){MESSAGE_RULES, .seed = {wish->seed, wish->seed ? *wish->seed : 0},
                                .rules = &client->sight.rules});
    }
    client->socket = SOCKET_WANTED;
    client->born = client->heard_at = now;
    return client;
}

void room_client_destroy(RoomClient *client) {
    if (!client)
        return;
    prediction_release(&client->round.prediction);
    free(client->first_rules.chars);
    free(client->outbox.chars);
    free(client);
}

const RoomSight *room_client_sight(const RoomClient *client) {
    return &client->sight;
}

static bool has_ended(const RoomClient *client) {
    return client->sight.connection == CONNECTION_ENDED;
}

void client_say(RoomClient *client, Message message) {
    if (client->socket == SOCKET_JOINED)
        message_write(&client->outbox, message);
}

void client_end(RoomClient *client, Refusal why) {
    if (has_ended(client))
        return;
    client->sight.connection = CONNECTION_ENDED;
    client->sight.refusal = why;
    client->sight.refusal_count += why != REFUSAL_NONE;
    client->socket = SOCKET_SHUT;
    client_round_stop(client);
}

void room_client_leave(RoomClient *client) {
    if (client->socket >= SOCKET_GREETED)
        message_write(&client->outbox, (Message){.kind = MESSAGE_LEAVE});
    client_end(client, REFUSAL_NONE);
}

bool room_client_take_dial(RoomClient *client) {
    if (client->socket != SOCKET_WANTED)
        return false;
    client->socket = SOCKET_DIALLED;
    return true;
}

void room_client_opened(RoomClient *client, Time now) {
    if (client->socket != SOCKET_DIALLED)
        return;
    const RoomTicket *ticket = &client->sight.ticket;
    client->hello.token = ticket->token;
    client->hello.last_round = ticket->last_round;
    client->hello.sent = now - client->born;
    message_write(&client->outbox, (Message){MESSAGE_HELLO, .hello = client->hello});
    if (client->first_rules.chars && strcmp(ticket->code, ROOM_NEW) == 0)
        text_append(&client->outbox, client->first_rules.chars, client->first_rules.length);
    client->socket = SOCKET_GREETED;
    client->sync.count = 0;
    client->heard_at = now;
    client->ping_at = now + QUICK_PING;
}

void room_client_closed(RoomClient *client, Time now) {
    if (client->socket < SOCKET_DIALLED)
        return;
    client->socket = SOCKET_SHUT;
    client->outbox.length = 0;
    client->dial_at = now + MIN(FIRST_RETRY << MIN(client->failures, 8), LONGEST_RETRY);
    client->failures++;
    if (client->sight.connection == CONNECTION_OPENING) {
        if (client->failures >= FIRST_DIALS)
            client_end(client, REFUSAL_UNREACHABLE);
    } else if (client->sight.connection != CONNECTION_REOPENING) {
        client->sight.connection = CONNECTION_REOPENING;
        client->give_up_at = now + SEAT_KEPT_FOR;
    }
}

static void judge_connection(RoomClient *client, Time now) {
    if (client->socket != SOCKET_JOINED)
        return;
    bool is_poor =
        now - client->heard_at >= POOR_SILENCE || client->sync.round_trip >= POOR_ROUND_TRIP;
    client->sight.connection = is_poor ? CONNECTION_POOR : CONNECTION_GOOD;
    client->sight.round_trip = client->sync.round_trip;
    client->give_up_at = TIME_NEVER;
    client->failures = 0;
}

void room_client_receive(RoomClient *client, const void *frame, size_t size, Time now) {
    if (client->socket < SOCKET_GREETED)
        return;
    client->heard_at = now;
    Rules rules;
    Message message;
    Wire wire = wire_reading(frame, size);
    while (client->socket >= SOCKET_GREETED && message_read(&wire, &message, &rules))
        client_hear(client, &message, now);
    if (wire.is_broken)
        client_end(client, REFUSAL_MALFORMED);
    client_round_settle(client, now);
    judge_connection(client, now);
}

const void *room_client_take_frame(RoomClient *client, size_t *size) {
    *size = client->outbox.length;
    client->outbox.length = 0;
    return *size ? client->outbox.chars : NULL;
}

static void look_after_socket(RoomClient *client, Time now) {
    if (client->socket >= SOCKET_DIALLED && now - client->heard_at >= DEAD_SILENCE)
        room_client_closed(client, now);
    if (has_ended(client))
        return;
    // A device that has slept past its time gets one more try, since the room may still be there.
    if (client->socket == SOCKET_SHUT && now >= client->dial_at) {
        if (client->dial_at >= client->give_up_at) {
            client_end(client, REFUSAL_LOST);
            return;
        }
        client->socket = SOCKET_WANTED;
        client->heard_at = now;
    }
    if (client->socket >= SOCKET_GREETED && now >= client->ping_at) {
        message_write(&client->outbox, (Message){MESSAGE_PING, .ping = {now - client->born, 0}});
        client->ping_at = now + (client->sync.count < QUICK_PINGS ? QUICK_PING : PING_EVERY);
    }
}

void room_client_advance(RoomClient *client, Time now) {
    look_after_socket(client, now);
    judge_connection(client, now);
    client_round_advance(client, now);
}

Time room_client_next_wake(const RoomClient *client) {
    if (has_ended(client))
        return TIME_NEVER;
    Time wake = client->socket == SOCKET_SHUT ? client->dial_at : client->heard_at + DEAD_SILENCE;
    if (client->socket >= SOCKET_GREETED)
        wake = MIN(wake, client->ping_at);
    if (client->sight.connection == CONNECTION_GOOD)
        wake = MIN(wake, client->heard_at + POOR_SILENCE);
    return MIN(wake, client_round_next_wake(client));
}
