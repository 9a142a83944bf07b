// A hall and its clients on a simulated network, with a fake clock. Each connection keeps its
// order, as TCP does, and each client's clock has an offset and a drift of its own.
#pragma once

#include "unit.h"

#include "netplay/client.h"
#include "netplay/hall.h"

#define SECONDS(count) MILLISECONDS(1000 * (count))

enum { MAX_PARTIES = 24, MAX_CABLES = 256 };

typedef struct Packet Packet;

typedef struct {
    Packet *first, *last;
} Lane;

typedef struct Party Party;
typedef struct Network Network;

typedef struct {
    Network *network;
    Party *party;
    Peer peer;
    char target[32];
    bool is_in_hall;
    bool is_cut; // nothing passes any more, and neither end is told
    Lane up, down;
} Cable;

// Somebody with a client.
struct Party {
    Network *network;
    RoomClient *client; // NULL once it has vanished
    const RoomSight *sight;
    Cable *cable;
    Time offset;
    int drift_ppm;
    Time stalled_until; // nothing passes either way before this
    Time offline_until; // dialling fails before this
    size_t bytes_received;

    // The rounds that it was given.
    Replay rounds[2 * MAX_MATCH_ROUNDS];
    int round_count, match_count;

    // For whoever plays it. `act` is called at `act_at`, which it must then move on.
    RoomListener listener;
    void (*act)(Party *party);
    Time act_at;
};

struct Network {
    Hall *hall;
    Time now;
    uint32_t seed;
    Time one_way, jitter; // a packet takes the one, give or take up to the other
    int misses_allowed, rooms_allowed;
    Party parties[MAX_PARTIES];
    int party_count;
    Cable *cables[MAX_CABLES];
    int cable_count;
};

Network *network_create(uint32_t seed, size_t most_rooms);
void network_destroy(Network *network);

// The rules need not be settled.
const Room *network_make_room(Network *network, Rules rules);

Party *party_join(Network *network, const char *code, const char *name);
Party *party_join_with(Network *network, RoomWish wish);

// By its own clock.
Time party_now(const Party *party);

// The socket breaks, and what is on its way is lost. Each end hears of it only if `is_noticed`.
void party_cut(Party *party, bool is_noticed);

// Its page is closed, without a word to the room.
void party_vanish(Party *party);

void network_run(Network *network, Time length);

// Runs until the next thing has happened.
void network_step(Network *network);

#define RUN_UNTIL(network, condition)                                                              \
    for (Time end = (network)->now + SECONDS(3600); !(condition); network_step(network))           \
    assert_true((network)->now < end)
