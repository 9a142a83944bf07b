// Who is in a room, and where they sit.
#include "base/memory.h"
#include "netplay/room_parts.h"

#include <string.h>

// Clients ping twice a second. A network that has gone leaves its socket open, so waiting for
// that to close would leave the snake to crash.
#define AWAY_AFTER MILLISECONDS(1200)

Member *member_with_id(Room *room, uint32_t id) {
    for (Member *member = room->members; member < room->members + room->member_count; member++)
        if (member->id == id)
            return member;
    return NULL;
}

Member *member_of_peer(Room *room, const Peer *peer) {
    Member *member = room->members;
    while (member->peer != peer)
        member++;
    return member;
}

static int index_of_token(const Room *room, uint64_t token) {
    int index = 0;
    while (index < room->member_count && room->members[index].token != token)
        index++;
    return index;
}

bool room_knows_token(const Room *room, uint64_t token) {
    return index_of_token(room, token) < room->member_count;
}

bool room_is_left_alone(const Room *room) {
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i].peer)
            return false;
    return room->lobby.phase == ROOM_WAITING && !room->lobby.is_quick;
}

// A phone drops its connection while its owner sends the link, so in a lobby the time runs only
// while somebody else is there to wait.
static Time kept_until(const Room *room, const Member *member) {
    return member->peer || room_is_left_alone(room) ? TIME_NEVER
                                                    : member->dropped_at + SEAT_KEPT_FOR;
}

Member *member_admit(Room *room, const Hello *hello, Time now) {
    int index = index_of_token(room, hello->token);
    if (index == MAX_ROOM_MEMBERS)
        return NULL;
    for (int i = 0; room_is_left_alone(room) && i < room->member_count; i++)
        room->members[i].dropped_at = now;
    Member *member = &room->members[index];
    if (index == room->member_count) {
        room->member_count++;
        *member = (Member){++room->last_member, room->random() | 1, .kind = hello->kind};
    }
    memcpy(member->name, hello->name, NAME_SIZE);
    return member;
}

void member_drop(Member *member, Refusal why, Time now) {
    if (member->peer)
        peer_close(member->peer, why);
    member->peer = NULL;
    member->dropped_at = now;
}

void member_remove(Room *room, Member *member, Refusal why, Time now) {
    member_drop(member, why, now);
    int index = seat_of_member(room->lobby.seats, member->id);
    if (index != NO_SEAT) {
        RoomSeat *seat = &room->lobby.seats[index];
        seat->member = 0;
        seat->kind = STAND_IN;
        seat->is_away = true;
    }
    Member *end = room->members + --room->member_count;
    memmove(member, member + 1, (size_t)(end - member) * sizeof *member);
}

int first_open_seat(const Lobby *lobby) {
    for (int i = 0; i < lobby->seat_count; i++)
        if (!lobby->seats[i].is_taken)
            return i;
    return NO_SEAT;
}

// The seat that a member would best move to: an open one, or else a rival's.
static int seat_to_move_to(const Lobby *lobby) {
    int seat = first_open_seat(lobby);
    for (int i = 0; i < lobby->seat_count && seat == NO_SEAT; i++)
        if (!lobby->seats[i].member)
            seat = i;
    return seat;
}

bool seats_resize(Lobby *lobby, int count) {
    Lobby resized = *lobby;
    resized.seat_count = count;
    for (int i = count; i < MAX_SNAKES; i++) {
        int to = seat_to_move_to(&resized);
        if (lobby->seats[i].member && to == NO_SEAT)
            return false;
        if (lobby->seats[i].member)
            resized.seats[to] = lobby->seats[i];
        resized.seats[i] = (RoomSeat){0};
    }
    *lobby = resized;
    return true;
}

static void seat_watcher(Lobby *lobby, const Member *member) {
    int open = first_open_seat(lobby);
    if (lobby->phase != ROOM_WAITING || open == NO_SEAT || !member->peer)
        return;
    lobby->seats[open] = (RoomSeat){true, member->id, member->kind, .is_ready = lobby->is_quick};
}

static Time away_from(const Room *room, const Member *member) {
    if (!member->peer)
        return member->dropped_at;
    return room->lobby.phase == ROOM_PLAYING ? member->peer->heard_at + AWAY_AFTER : TIME_NEVER;
}

void members_settle(Room *room, Time now) {
    Lobby *lobby = &room->lobby;
    for (int i = room->member_count - 1; i >= 0; i--)
        if (now >= kept_until(room, &room->members[i]))
            member_remove(room, &room->members[i], REFUSAL_NONE, now);
    for (int i = 0; i < lobby->seat_count && lobby->phase == ROOM_WAITING; i++)
        if (!lobby->seats[i].member && lobby->seats[i].is_away)
            lobby->seats[i] = (RoomSeat){0};

    lobby->watcher_count = 0;
    for (Member *member = room->members; member < room->members + room->member_count; member++) {
        if (seat_of_member(lobby->seats, member->id) == NO_SEAT)
            seat_watcher(lobby, member);
        int seat = seat_of_member(lobby->seats, member->id);
        if (seat == NO_SEAT) {
            lobby->watcher_count += member->peer != NULL;
            continue;
        }
        lobby->seats[seat].is_away = now >= away_from(room, member);
        memcpy(lobby->seats[seat].name, member->name, NAME_SIZE);
    }
    lobby->host = room->member_count > 0 ? room->members[0].id : 0;
}

// Being away matters only to a tick, which wakes the room anyway.
Time members_next_wake(const Room *room) {
    Time wake = TIME_NEVER;
    for (int i = 0; i < room->member_count; i++)
        wake = MIN(wake, kept_until(room, &room->members[i]));
    return wake;
}
