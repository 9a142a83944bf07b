// All the rooms of a server, and the way into them. It has no socket and no clock: its owner moves
// the bytes, and gives the time, which is never negative, with every call.
#pragma once

#include "netplay/room.h"

typedef struct {
    size_t most_rooms;
    char prefix; // the first symbol of every code, or 0 for any
    RandomSource *random;
} HallOptions;

typedef struct Hall Hall;

Hall *hall_create(HallOptions options);

// Every peer has been disconnected.
void hall_destroy(Hall *hall);

// Makes an empty room, or returns NULL if there are too many. The rules have passed
// room_rules_settle().
const Room *hall_make_room(Hall *hall, const Rules *rules, GivenSeed seed, Time now);

// `target` is what followed /api/rooms/.
void hall_connect(Hall *hall, Peer *peer, const char *target, Time now);

void hall_receive(Hall *hall, Peer *peer, const void *frame, size_t size, Time now);

// Closes a peer for something that only the owner could see.
void hall_refuse(Hall *hall, Peer *peer, Refusal why, Time now);

// Once for each peer, whichever side closed it. It may then be freed.
void hall_disconnect(Hall *hall, Peer *peer, Time now);

void hall_advance(Hall *hall, Time now);

// It may be early, but is never late.
Time hall_next_wake(const Hall *hall);

// Whether any room has a member, even one who has dropped and may come back.
bool hall_has_members(const Hall *hall);

// Tells everyone that the server is stopping, and closes every room.
void hall_close(Hall *hall);
