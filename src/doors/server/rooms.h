// The rooms of netplay/hall.h, on real sockets and the real clock. One thread runs them all, and
// any thread may make these calls.
#pragma once

#include "netplay/hall.h"

#include <netinet/in.h>

typedef struct {
    uint32_t rooms, sockets;
    uint32_t rate; // rooms a minute from one address, or 0 to lift every limit on an address
    char prefix;   // see HallOptions
} RoomLimits;

// So many more sockets may be open, while they are told that the server is full.
enum { REFUSED_SOCKETS = 64 };

typedef struct Rooms Rooms;

// NULL on failure.
Rooms *rooms_start(RoomLimits limits, Error *error);

// Tells every client, waits a moment for them to hear it, and frees all. Nothing else is calling.
void rooms_stop(Rooms *rooms);

// Makes an empty room. If an address must wait, `wait` is set to the seconds.
Refusal rooms_make(Rooms *rooms, const Rules *rules, GivenSeed seed, struct in6_addr client,
                   char code[ROOM_CODE_SIZE], int *wait);

// Takes a socket whose handshake for /api/rooms/TARGET has been answered.
void rooms_adopt(Rooms *rooms, int fd, const char *target, struct in6_addr client);

// Whether there are enough players for other work to make their ticks late.
bool rooms_are_busy(const Rooms *rooms);

// Whether all who came have left, or nobody has been connected for as long as a seat is kept.
bool rooms_are_deserted(Rooms *rooms);
