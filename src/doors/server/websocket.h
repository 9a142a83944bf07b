// One WebSocket after its handshake, on an event loop. It never blocks, and reads only a little at
// a time, so that no client can hold up another.
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct ev_loop;
typedef struct WebSocket WebSocket;

typedef enum {
    WEBSOCKET_TOO_LARGE,
    WEBSOCKET_NOT_BINARY,
    WEBSOCKET_CHATTER, // a ping, or a part of a message; no harm unless there are very many
} WebSocketOddity;

// They are called only from the loop, and never from a call below. Nothing follows `ended`.
typedef struct {
    size_t most_received; // in one message
    size_t most_unsent;
    void (*message)(void *owner, const void *bytes, size_t size);
    void (*oddity)(void *owner, WebSocketOddity oddity);
    void (*ended)(void *owner);
} WebSocketCalls;

// Takes the socket. It frees itself when it ends.
WebSocket *websocket_open(struct ev_loop *loop, int fd, const WebSocketCalls *calls, void *owner);

// Sends a binary message. A client that does not take what it is sent is dropped.
void websocket_send(WebSocket *socket, const void *bytes, size_t size);

// Ends it within a second or two, when the client has had what was sent, and this reason.
void websocket_close(WebSocket *socket, const char *reason);

enum { WEBSOCKET_ACCEPT_SIZE = 29 };

// The handshake's answer to a Sec-WebSocket-Key.
void websocket_accept(char out[WEBSOCKET_ACCEPT_SIZE], const char *key);
