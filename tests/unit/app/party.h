// Several apps, each on a machine of its own, and the real rooms of a server between them.
#pragma once

#include "rig.h"

#include "netplay/hall.h"

#define SERVER "https://snake.test/play/"

enum { MAX_GUESTS = 4, MAX_PARCELS = 256 };

// Messages on their way, as lines of base/hex.h. NULL lines are the end of the socket.
typedef struct {
    char *lines[MAX_PARCELS];
    Time due[MAX_PARCELS];
    int count;
} Parcels;

typedef struct Party Party;

typedef struct {
    Party *party;
    Rig *rig;
    int delay_ms;    // each way
    bool is_offline; // nothing gets through, and nothing says so
    char *seat;      // its token, as kept for a restart

    Peer peer;
    bool is_connected, is_asking;
    Request asked; // a REQUEST_CONNECT, _RECEIVE or the like, that waits for its reply
    Parcels up, down;
} Guest;

struct Party {
    Hall *hall;
    Time now;
    Guest guests[MAX_GUESTS];
    int count;
};

Party *party_create(void);
void party_destroy(Party *party);

// A new player's options, with SERVER as the server. With a link, they open in that room.
AppOptions party_options(const char *name, const char *link);

// Adds a player.
Rig *party_add(Party *party, AppOptions options);

// Kills a player's app, and starts it again.
void party_restart(Party *party, int guest, AppOptions options);

void party_pass(Party *party, int ms);

// Chooses an item, and lets everyone hear of it.
void party_choose(Party *party, Rig *rig, const char *label);

// Lets time pass until a player's title has this in it.
void party_await(Party *party, Rig *rig, const char *title);
