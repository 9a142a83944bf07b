// A connection, as the server's rooms see it.
#pragma once

#include "netplay/message.h"

typedef struct Peer Peer;

// What is limited for each address, which only the owner of the sockets knows.
typedef enum {
    DEED_MISS_CODE,
    DEED_HIT_CODE, // not counted, but allowed only while a miss would be
    DEED_MAKE_ROOM,
} Deed;

// None of these may call back into the rooms.
typedef struct {
    void (*send)(Peer *peer, const void *frame, size_t size);
    void (*close)(Peer *peer, Refusal why); // once what was sent has gone
    bool (*allows)(Peer *peer, Deed deed);  // and counts it
} PeerCalls;

// The owner sets the first two in a zeroed one, and keeps it in place until hall_disconnect().
struct Peer {
    const PeerCalls *calls;
    void *owner;

    char target[ROOM_CODE_SIZE]; // a code, ROOM_NEW, ROOM_QUICK, or empty for anything else
    struct Room *room;           // from its hello until it is closed
    bool is_closed;
    Time heard_at;
    Time spent_until; // when its messages so far would have been sent at the highest steady rate
    size_t index;     // among the hall's peers
};

void peer_send(Peer *peer, Message message);

// Says why, unless that is REFUSAL_NONE, and closes. Its room has let go of it.
void peer_close(Peer *peer, Refusal why);

// Counts a message of this size, and says whether the peer is still within its rate.
bool peer_spend(Peer *peer, size_t size, Time now);
