// Where a room is, as people pass that on: a link, or just a code.
#pragma once

#include "formats/values.h"
#include "netplay/code.h"

#define ROOM_FRAGMENT "room="

typedef struct {
    char server[URL_SIZE + 1]; // the game's folder, which ends in '/'
    char code[ROOM_CODE_SIZE]; // or ROOM_NEW, or ROOM_QUICK
} RoomPlace;

// The server's URL may have been copied from a browser, with a page, a query or a fragment.
RoomPlace room_place(const char *server, const char *code);

// Whether text is meant as a room's link, even one that is cut short.
bool room_link_is(const char *text);

// Reads what was typed or pasted. A bare code is on `server`, which may be empty.
bool room_place_read(RoomPlace *place, const char *text, const char *server, Error *error);

// Whether its server is on the loopback, which no other device can reach.
bool room_place_is_local(const RoomPlace *place);

// To free().
char *room_link(const RoomPlace *place);
