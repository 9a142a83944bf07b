// Carries requests to the API, within limits, and logs them. Each connection has
// a thread, so a long replay or a slow disk holds up nobody else.
#pragma once

#include "server/leaderboard.h"
#include "server/rooms.h"

typedef struct {
    uint32_t rate; // submissions a minute from one client, or 0 for any number
    uint32_t connections, idle_seconds;
    bool trusts_proxy;
} Limits;

typedef struct Http Http;

// Takes the listening socket. `board` may be NULL. NULL on failure.
Http *http_start(int listener, Leaderboard *board, Rooms *rooms, Limits limits, Error *error);

// To be called about once a second.
void http_drop_slow_clients(Http *http);

// Takes no new connections, gives the requests in hand a few seconds, and closes.
void http_stop(Http *http);
