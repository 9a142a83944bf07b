// The body of POST /api/rooms. Pure.
#pragma once

#include "netplay/message.h"

enum { MAX_ORDER_BYTES = 4096 };

typedef struct {
    Rules rules; // settled
    GivenSeed seed;
} RoomOrder;

bool room_order_read(RoomOrder *order, const char *body, size_t size, Error *error);
