// The leaderboard's HTTP API, from the client's side. Calls block, within time limits.
// All text from the server is made safe to print, except a replay's.
#pragma once

#include "formats/score.h"

typedef struct {
    const char *server; // an http or https URL
    Error error;
    bool may_retry; // after a failure: the leaderboard itself has not said no
} Client;

// Sets the entry's id, rank and points.
bool client_submit(Client *client, const char *name, const char *replay, Leader *entry);

// Calls `take` for each entry, best first.
bool client_leaders(Client *client, const char *query, void (*take)(const Leader *entry));

// A replay's text to free(), or NULL.
char *client_replay(Client *client, const char *id);

// A link's QR code as the server draws it, to free(), or NULL.
char *client_qr(Client *client, const char *link);
