// The inside of a client, which client.c (the connection), client_lobby.c (what is said over it)
// and client_round.c (the round against the clock) share.
#pragma once

#include "netplay/client.h"
#include "netplay/clock_sync.h"
#include "netplay/prediction.h"

// The ticks that a watcher may hold back, to show them on the beat.
enum { MAX_HELD_TICKS = 8 };

typedef enum {
    SOCKET_SHUT,    // until `dial_at`
    SOCKET_WANTED,  // the owner has yet to hear so
    SOCKET_DIALLED, // and not open yet
    SOCKET_GREETED, // a hello is sent
    SOCKET_JOINED,  // and has been answered with all that was missed
} SocketState;

typedef struct {
    Prediction prediction;
    uint32_t number;
    int index;
    bool is_live;         // begun, and not finished
    bool has_news;        // ticks have been confirmed since the latest correction
    uint32_t known_ticks; // of a round that is being sent again, those still to skip
    PlayedTick held[MAX_HELD_TICKS];
    int held_count;
} ClientRound;

struct RoomClient {
    RoomSight sight;
    RoomListener listener;
    Hello hello;
    uint32_t member;
    bool is_eager;
    Text first_rules; // the message that follows the hello for a new room
    ClientRound round;
    ClockSync sync;

    SocketState socket;
    Text outbox;
    Time born; // pings count from here, so that no clock is given away
    Time heard_at, dial_at, ping_at, give_up_at;
    int failures; // to connect, in a row
};

// Sends a message if the client is in its room. Otherwise it is dropped.
void client_say(RoomClient *client, Message message);

// Ends the connection for good.
void client_end(RoomClient *client, Refusal why);

// Acts on one message from the server.
void client_hear(RoomClient *client, const Message *message, Time now);

void client_round_begin(RoomClient *client, const Message *message, Time now);
void client_round_tick(RoomClient *client, const PlayedTick *tick, Time now);

// Once all of a frame's messages have been heard.
void client_round_settle(RoomClient *client, Time now);

// Sends the turns that the server has not made, to a server that has forgotten them.
void client_round_resend(RoomClient *client);

// Leaves the game on show as it stands.
void client_round_stop(RoomClient *client);

void client_round_advance(RoomClient *client, Time now);
Time client_round_next_wake(const RoomClient *client);
