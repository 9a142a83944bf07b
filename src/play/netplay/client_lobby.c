// What a client makes of each message, and what it asks of the room.
#include "netplay/client_state.h"

#include <string.h>

static void hear_refusal(RoomClient *client, Refusal refusal, Time now) {
    if (refusal == REFUSAL_SILENT) {
        room_client_closed(client, now);
    } else if (refusal < REFUSAL_SILENT) {
        client_end(client, refusal);
    } else {
        client->sight.refusal = refusal;
        client->sight.refusal_count++;
    }
}

static void hear_welcome(RoomClient *client, const Welcome *welcome) {
    // The seat has gone, and with it the round as this client knew it.
    if (welcome->member != client->member)
        client_round_stop(client);
    client->member = welcome->member;
    RoomTicket *ticket = &client->sight.ticket;
    memcpy(ticket->code, welcome->code, ROOM_CODE_SIZE);
    ticket->token = welcome->token;
    ticket->last_round = welcome->last_round;
}

static void hear_lobby(RoomClient *client, const Lobby *lobby) {
    RoomSight *sight = &client->sight;
    sight->lobby = *lobby;
    sight->seat = seat_of_member(lobby->seats, client->member);
    sight->is_host = lobby->host == client->member;
    // It comes last of all that a returning client has missed.
    if (client->socket == SOCKET_GREETED) {
        client->socket = SOCKET_JOINED;
        client_round_resend(client);
    }
    if (client->is_eager && lobby->phase == ROOM_WAITING && sight->seat != NO_SEAT &&
        !lobby->seats[sight->seat].is_ready)
        client_say(client, (Message){MESSAGE_READY, .is_ready = true});
}

void client_hear(RoomClient *client, const Message *message, Time now) {
    Error unused;
    bool has_rules = message->kind == MESSAGE_RULES || message->kind == MESSAGE_ROUND;
    if (message->kind < MESSAGE_RULES || (has_rules && !room_rules_settle(message->rules, &unused)))
        client_end(client, REFUSAL_MALFORMED);
    else if (message->kind == MESSAGE_TICK)
        client_round_tick(client, &message->tick, now);
    else if (message->kind == MESSAGE_PONG)
        clock_sync_add(&client->sync, client->born + message->ping.sent, message->ping.answered,
                       now);
    else if (message->kind == MESSAGE_LOBBY)
        hear_lobby(client, &message->lobby);
    else if (message->kind == MESSAGE_ROUND)
        client_round_begin(client, message, now);
    else if (message->kind == MESSAGE_RULES)
        client->sight.rules = *message->rules;
    else if (message->kind == MESSAGE_WELCOME)
        hear_welcome(client, &message->welcome);
    else
        hear_refusal(client, message->refusal, now);
}

// Until a hello is sent, that will carry it.
void room_client_set_name(RoomClient *client, const char *name) {
    Message message = {.kind = MESSAGE_NAME};
    text_clean(client->hello.name, NAME_SIZE, name);
    memcpy(message.name, client->hello.name, NAME_SIZE);
    if (client->socket >= SOCKET_GREETED)
        message_write(&client->outbox, message);
}

void room_client_set_ready(RoomClient *client, bool is_ready) {
    client->is_eager &= is_ready;
    client_say(client, (Message){MESSAGE_READY, .is_ready = is_ready});
}

void room_client_set_rules(RoomClient *client, const Rules *rules, const uint32_t *seed) {
    Rules copy = *rules;
    client_say(client, (Message){MESSAGE_RULES, .seed = {seed, seed ? *seed : 0}, .rules = &copy});
}

void room_client_set_seat(RoomClient *client, int seat, Seat kind) {
    uint32_t member = client->sight.lobby.seats[seat].member;
    client_say(client, (Message){MESSAGE_SEAT, .seat = {seat, kind, member}});
}
