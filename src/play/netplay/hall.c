#include "netplay/hall.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define SILENCE_ALLOWED MILLISECONDS(10000)
#define SWEEP_EVERY MILLISECONDS(1000)
// On a full server, a room that has been empty for this long gives way to a new one.
#define EMPTY_ROOM_SAFE_FOR MILLISECONDS(60000)

// The times lie side by side, so looking through all of them costs less than keeping them sorted.
typedef struct {
    Time wake;
    Room *room;
} RoomSlot;

struct Hall {
    HallOptions options;
    Rules usual_rules;
    RoomSlot *slots;
    size_t room_count, room_capacity;
    Peer **peers;
    size_t peer_count, peer_capacity;
    Time wake, sweep_at;
};

Hall *hall_create(HallOptions options) {
    Hall *hall = allocate(1, sizeof *hall);
    Error unused;
    hall->options = options;
    hall->usual_rules.mode = MODE_ARENA;
    room_rules_settle(&hall->usual_rules, &unused);
    hall->wake = TIME_NEVER;
    return hall;
}

static void close_room(Hall *hall, size_t index, Refusal why) {
    Room *room = hall->slots[index].room;
    hall->slots[index] = hall->slots[--hall->room_count];
    hall->slots[index].room->index = index;
    room_destroy(room, why);
}

void hall_close(Hall *hall) {
    while (hall->room_count > 0)
        close_room(hall, 0, REFUSAL_STOPPING);
    for (size_t i = 0; i < hall->peer_count; i++)
        peer_close(hall->peers[i], REFUSAL_STOPPING);
    hall->options.most_rooms = 0;
}

void hall_destroy(Hall *hall) {
    hall_close(hall);
    free(hall->slots);
    free(hall->peers);
    free(hall);
}

// After anything that may have changed when a room is next due.
static void schedule(Hall *hall, const Room *room) {
    Time wake = room_next_wake(room), closing = room_closing_time(room);
    wake = hall->slots[room->index].wake = MIN(wake, closing);
    hall->wake = MIN(hall->wake, wake);
}

static Room *find_room(const Hall *hall, const char *code) {
    for (size_t i = 0; i < hall->room_count; i++)
        if (strcmp(hall->slots[i].room->code, code) == 0)
            return hall->slots[i].room;
    return NULL;
}

static bool make_space(Hall *hall, Time now) {
    for (size_t i = 0; i < hall->room_count && hall->room_count >= hall->options.most_rooms; i++) {
        if (now - EMPTY_ROOM_SAFE_FOR >= hall->slots[i].room->alone_since) {
            close_room(hall, i, REFUSAL_NONE);
            break;
        }
    }
    return hall->room_count < hall->options.most_rooms;
}

static Room *add_room(Hall *hall, const Rules *rules, bool is_quick, Time now) {
    if (!make_space(hall, now))
        return NULL;
    char code[ROOM_CODE_SIZE];
    do {
        room_code_make(code, hall->options.random());
        if (hall->options.prefix)
            code[0] = hall->options.prefix;
    } while (find_room(hall, code));
    Room *room = room_create(code, rules, is_quick, hall->options.random, now);
    room->index = hall->room_count++;
    hall->slots = reserve(hall->slots, &hall->room_capacity, hall->room_count, sizeof(RoomSlot));
    hall->slots[room->index].room = room;
    schedule(hall, room);
    return room;
}

// One that waits for a player, or else a new one.
static Room *quick_match_room(Hall *hall, Time now) {
    for (size_t i = 0; i < hall->room_count; i++)
        if (room_seeks_player(hall->slots[i].room))
            return hall->slots[i].room;
    return add_room(hall, &hall->usual_rules, true, now);
}

const Room *hall_make_room(Hall *hall, const Rules *rules, GivenSeed seed, Time now) {
    Room *room = add_room(hall, rules, false, now);
    if (room)
        room->seed = seed;
    return room;
}

void hall_connect(Hall *hall, Peer *peer, const char *target, Time now) {
    if (strcmp(target, ROOM_NEW) == 0 || strcmp(target, ROOM_QUICK) == 0)
        text_clean(peer->target, sizeof peer->target, target);
    else
        room_code_read(peer->target, target);
    peer->heard_at = now;
    peer->index = hall->peer_count++;
    hall->peers = reserve(hall->peers, &hall->peer_capacity, hall->peer_count, sizeof(Peer *));
    hall->peers[peer->index] = peer;
}

// Once an address has missed too often, a right code gets the same answer as a wrong one. A member
// who comes back is let in all the same, so that a neighbour's guesses cannot cost them their seat.
static Refusal look_up(Hall *hall, Peer *peer, uint64_t token, Room **room) {
    *room = find_room(hall, peer->target);
    if (*room && room_knows_token(*room, token))
        return REFUSAL_NONE;
    if (!peer->calls->allows(peer, *room ? DEED_HIT_CODE : DEED_MISS_CODE))
        return REFUSAL_TOO_MANY_TRIES;
    return *room ? REFUSAL_NONE : REFUSAL_NO_SUCH_ROOM;
}

static Refusal choose_room(Hall *hall, Peer *peer, const Hello *hello, Time now, Room **room) {
    if (hello->version != PROTOCOL_VERSION)
        return hello->version < PROTOCOL_VERSION ? REFUSAL_OLD_CLIENT : REFUSAL_OLD_SERVER;
    bool is_quick = strcmp(peer->target, ROOM_QUICK) == 0;
    if (!is_quick && strcmp(peer->target, ROOM_NEW) != 0)
        return look_up(hall, peer, hello->token, room);
    if (!peer->calls->allows(peer, DEED_MAKE_ROOM))
        return REFUSAL_TOO_MANY_TRIES;
    *room = is_quick ? quick_match_room(hall, now) : add_room(hall, &hall->usual_rules, false, now);
    return *room ? REFUSAL_NONE : REFUSAL_SERVER_FULL;
}

static void hear(Hall *hall, Peer *peer, const Message *message, Time now) {
    Room *room = peer->room;
    if (room) {
        room_hear(room, peer, message, now);
    } else {
        Refusal refusal = message->kind == MESSAGE_HELLO
                              ? choose_room(hall, peer, &message->hello, now, &room)
                              : REFUSAL_MALFORMED;
        if (refusal) {
            peer_close(peer, refusal);
            return;
        }
        room_join(room, peer, &message->hello, now);
    }
    schedule(hall, room);
}

void hall_refuse(Hall *hall, Peer *peer, Refusal why, Time now) {
    Room *room = peer->room;
    if (!room) {
        peer_close(peer, why);
        return;
    }
    room_drop(room, peer, why, now);
    schedule(hall, room);
}

void hall_receive(Hall *hall, Peer *peer, const void *frame, size_t size, Time now) {
    if (size > MAX_CLIENT_FRAME)
        hall_refuse(hall, peer, REFUSAL_TOO_LARGE, now);
    peer->heard_at = now;
    Rules rules;
    Message message;
    Wire wire = wire_reading(frame, size);
    for (const uint8_t *start = wire.at; !peer->is_closed && message_read(&wire, &message, &rules);
         start = wire.at) {
        if (peer_spend(peer, (size_t)(wire.at - start), now))
            hear(hall, peer, &message, now);
        else
            hall_refuse(hall, peer, REFUSAL_TOO_FAST, now);
    }
    if (wire.is_broken || size == 0)
        hall_refuse(hall, peer, REFUSAL_MALFORMED, now);
}

void hall_disconnect(Hall *hall, Peer *peer, Time now) {
    peer->is_closed = true;
    hall_refuse(hall, peer, REFUSAL_NONE, now);
    hall->peers[peer->index] = hall->peers[--hall->peer_count];
    hall->peers[peer->index]->index = peer->index;
}

static void close_silent_peers(Hall *hall, Time now) {
    hall->sweep_at = now + SWEEP_EVERY;
    for (size_t i = 0; i < hall->peer_count; i++)
        if (now - hall->peers[i]->heard_at >= SILENCE_ALLOWED)
            hall_refuse(hall, hall->peers[i], REFUSAL_SILENT, now);
}

void hall_advance(Hall *hall, Time now) {
    if (now >= hall->sweep_at)
        close_silent_peers(hall, now);
    if (now < hall->wake)
        return;
    hall->wake = TIME_NEVER;
    for (size_t i = hall->room_count; i-- > 0;) {
        Room *room = hall->slots[i].room;
        if (now < hall->slots[i].wake) {
            hall->wake = MIN(hall->wake, hall->slots[i].wake);
        } else if (now >= room_closing_time(room)) {
            close_room(hall, i, REFUSAL_IDLE);
        } else {
            room_advance(room, now);
            schedule(hall, room);
        }
    }
}

Time hall_next_wake(const Hall *hall) {
    return hall->peer_count > 0 ? MIN(hall->wake, hall->sweep_at) : hall->wake;
}

bool hall_has_members(const Hall *hall) {
    for (size_t i = 0; i < hall->room_count; i++)
        if (hall->slots[i].room->member_count > 0)
            return true;
    return false;
}
