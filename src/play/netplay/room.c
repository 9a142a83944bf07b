// What a room hears, and what it tells. Whatever happens ends in room_advance(), which works out
// what follows and sends everyone the same frame.
#include "base/memory.h"
#include "netplay/room_parts.h"

#include <stdlib.h>
#include <string.h>

#define RIVALS_OFFERED_AFTER MILLISECONDS(10000)
// Long enough to send a link, and for a friend to see it.
#define EMPTY_ROOM_KEPT_FOR MILLISECONDS(10 * 60 * 1000)
#define IDLE_ROOM_KEPT_FOR MILLISECONDS(30 * 60 * 1000)

Room *room_create(const char *code, const Rules *rules, bool is_quick, RandomSource *random,
                  Time now) {
    Room *room = allocate(1, sizeof *room);
    memcpy(room->code, code, ROOM_CODE_SIZE);
    room->random = random;
    room->rules = *rules;
    room->lobby = (Lobby){.is_quick = is_quick, .seat_count = rules->snakes};
    room->phase_began = room->alone_since = now;
    room->seeking_since = TIME_NEVER;
    return room;
}

void room_destroy(Room *room, Refusal why) {
    for (int i = 0; i < room->member_count; i++)
        member_drop(&room->members[i], why, 0);
    referee_release(&room->referee);
    free(room->news.chars);
    free(room->told_lobby.chars);
    free(room->lobby_now.chars);
    free(room);
}

bool room_seeks_player(const Room *room) {
    const Lobby *lobby = &room->lobby;
    if (!lobby->is_quick || lobby->phase != ROOM_WAITING || first_open_seat(lobby) == NO_SEAT)
        return false;
    for (const RoomSeat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++)
        if (seat->member && seat->is_ready && !seat->is_away)
            return true;
    return false;
}

// The seed stays a secret until its round begins.
static void write_rules(Room *room, Text *out) {
    message_write(out, (Message){MESSAGE_RULES, .rules = &room->rules});
}

static void send_all_missed(Room *room, Member *member, Time now) {
    Welcome welcome = {.token = member->token, member->id, member->last_round};
    memcpy(welcome.code, room->code, ROOM_CODE_SIZE);
    Text frame = {0};
    message_write(&frame, (Message){MESSAGE_WELCOME, .welcome = welcome});
    message_write(&frame, (Message){MESSAGE_PONG, .ping = {member->hello_sent, now}});
    write_rules(room, &frame);
    referee_recount(&room->referee, member->last_round, &frame);
    text_append(&frame, room->told_lobby.chars, room->told_lobby.length);
    member->peer->calls->send(member->peer, frame.chars, frame.length);
    member->is_arriving = false;
    free(frame.chars);
}

static void add_lobby_if_changed(Room *room) {
    Text told = room->told_lobby, *lobby = &room->lobby_now;
    lobby->length = 0;
    message_write(lobby, (Message){MESSAGE_LOBBY, .lobby = room->lobby});
    if (lobby->length == told.length && memcmp(lobby->chars, told.chars, told.length) == 0)
        return;
    text_append(&room->news, lobby->chars, lobby->length);
    room->told_lobby = *lobby;
    *lobby = told;
}

static void tell(Room *room, Time now) {
    add_lobby_if_changed(room);
    for (Member *member = room->members; member < room->members + room->member_count; member++) {
        if (member->peer && member->is_arriving)
            send_all_missed(room, member, now);
        else if (member->peer && room->news.length > 0)
            member->peer->calls->send(member->peer, room->news.chars, room->news.length);
    }
    room->news.length = 0;
}

void room_advance(Room *room, Time now) {
    members_settle(room, now);
    RoomPhase phase = room->lobby.phase;
    room_match_advance(room, now);
    if (room->lobby.phase != phase)
        members_settle(room, now);
    room->alone_since = room_is_left_alone(room) ? MIN(room->alone_since, now) : TIME_NEVER;
    room->seeking_since = room_seeks_player(room) ? MIN(room->seeking_since, now) : TIME_NEVER;
    room->lobby.offers_rivals = now - RIVALS_OFFERED_AFTER >= room->seeking_since;
    tell(room, now);
}

Time room_closing_time(const Room *room) {
    if (room->lobby.is_quick && room->member_count == 0)
        return 0;
    if (room->alone_since != TIME_NEVER)
        return room->alone_since + EMPTY_ROOM_KEPT_FOR;
    return room->lobby.phase == ROOM_WAITING ? room->phase_began + IDLE_ROOM_KEPT_FOR : TIME_NEVER;
}

Time room_next_wake(const Room *room) {
    Time wake = room_match_next_wake(room), members = members_next_wake(room);
    if (room->seeking_since != TIME_NEVER && !room->lobby.offers_rivals)
        wake = MIN(wake, room->seeking_since + RIVALS_OFFERED_AFTER);
    return MIN(wake, members);
}

void room_join(Room *room, Peer *peer, const Hello *hello, Time now) {
    Member *member = member_admit(room, hello, now);
    if (!member) {
        peer_close(peer, REFUSAL_ROOM_FULL);
        return;
    }
    member_drop(member, REFUSAL_REPLACED, now);
    member->peer = peer;
    member->is_arriving = true;
    member->hello_sent = hello->sent;
    // A newcomer gets only the round in play.
    uint32_t finished = room->referee.round_number - (room->lobby.phase == ROOM_PLAYING);
    member->last_round = hello->token ? MIN(hello->last_round, finished) : finished;
    peer->room = room;
    int seat = seat_of_member(room->lobby.seats, member->id);
    if (seat != NO_SEAT)
        referee_forget_turns(&room->referee, seat);
    room_advance(room, now);
}

void room_drop(Room *room, Peer *peer, Refusal why, Time now) {
    member_drop(member_of_peer(room, peer), why, now);
    room_advance(room, now);
}

static Refusal set_rules(Room *room, const Message *message) {
    Error unused;
    Lobby *lobby = &room->lobby;
    if (lobby->is_quick)
        return REFUSAL_NOT_NOW;
    if (!room_rules_settle(message->rules, &unused) || !seats_resize(lobby, message->rules->snakes))
        return REFUSAL_BAD_RULES;
    room->rules = *message->rules;
    room->seed = message->seed;
    for (RoomSeat *seat = lobby->seats; seat < lobby->seats + MAX_SNAKES; seat++)
        seat->is_ready &= !seat->member;
    write_rules(room, &room->news);
    return REFUSAL_NONE;
}

static Refusal set_seat(Room *room, const Message *message, Time now) {
    Lobby *lobby = &room->lobby;
    RoomSeat *seat = &lobby->seats[message->seat.index];
    if (message->seat.index >= lobby->seat_count || seat->member != message->seat.member ||
        (seat->member && (seat->member == lobby->host || lobby->is_quick)))
        return REFUSAL_NOT_NOW;
    if (seat->member)
        member_remove(room, member_with_id(room, seat->member), REFUSAL_REMOVED, now);
    bool has_rival = message->seat.kind != SEAT_HUMAN;
    *seat = (RoomSeat){has_rival, .kind = message->seat.kind, .is_ready = has_rival};
    return REFUSAL_NONE;
}

static Refusal hear_host(Room *room, const Member *member, const Message *message, Time now) {
    if (member->id != room->lobby.host)
        return REFUSAL_NOT_HOST;
    if (room->lobby.phase != ROOM_WAITING)
        return REFUSAL_NOT_NOW;
    return message->kind == MESSAGE_RULES ? set_rules(room, message) : set_seat(room, message, now);
}

void room_hear(Room *room, Peer *peer, const Message *message, Time now) {
    Member *member = member_of_peer(room, peer);
    Lobby *lobby = &room->lobby;
    int seat = seat_of_member(lobby->seats, member->id);
    Refusal refusal = REFUSAL_NONE;
    switch (message->kind) {
    case MESSAGE_PING:
        peer_send(peer, (Message){MESSAGE_PONG, .ping = {message->ping.sent, now}});
        return;
    case MESSAGE_TURN:
        if (seat != NO_SEAT && lobby->phase == ROOM_PLAYING &&
            !referee_take_turn(&room->referee, seat, message->turn.round, message->turn.stamped))
            room_drop(room, peer, REFUSAL_TOO_FAST, now);
        return;
    case MESSAGE_READY:
        if (seat != NO_SEAT && lobby->phase == ROOM_WAITING)
            lobby->seats[seat].is_ready = message->is_ready;
        break;
    case MESSAGE_NAME:
        memcpy(member->name, message->name, NAME_SIZE);
        break;
    case MESSAGE_LEAVE:
        member_remove(room, member, REFUSAL_NONE, now);
        break;
    case MESSAGE_RULES:
    case MESSAGE_SEAT:
        refusal = hear_host(room, member, message, now);
        break;
    default:
        member_drop(member, REFUSAL_MALFORMED, now);
    }
    if (refusal)
        peer_send(peer, (Message){MESSAGE_REFUSED, .refusal = refusal});
    room_advance(room, now);
}
