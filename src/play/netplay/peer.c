#include "netplay/peer.h"

#include "base/memory.h"

#include <stdlib.h>

// A large message counts as several. The burst lets in what a stall has held up.
enum { MESSAGES_A_SECOND = 60, BYTES_A_MESSAGE = 256 };
#define BURST MILLISECONDS(5000)

void peer_send(Peer *peer, Message message) {
    Text frame = {0};
    message_write(&frame, message);
    peer->calls->send(peer, frame.chars, frame.length);
    free(frame.chars);
}

void peer_close(Peer *peer, Refusal why) {
    if (peer->is_closed)
        return;
    if (why != REFUSAL_NONE)
        peer_send(peer, (Message){MESSAGE_REFUSED, .refusal = why});
    peer->is_closed = true;
    peer->room = NULL;
    peer->calls->close(peer, why);
}

bool peer_spend(Peer *peer, size_t size, Time now) {
    Time cost = (Time)(1 + size / BYTES_A_MESSAGE) * MILLISECONDS(1000) / MESSAGES_A_SECOND;
    peer->spent_until = MAX(peer->spent_until, now) + cost;
    return peer->spent_until - now <= BURST;
}
