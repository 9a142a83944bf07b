// The leaderboard's HTTP API, from the client's side. Calls block, within time limits.
// All text from the server is made safe to print, except a replay's.
#pragma once

#include "formats/score.h"

typedef struct {
    const char *server; // an http or https URL
    const char *secret; // or NULL
    Error error;
    bool may_retry; // after a failure: the leaderboard itself has not said no
} Client;

// Sets the entry's id, rank and points: those of this game, or `among_bests` of the name's best.
bool client_submit(Client *client, const char *name, const char *replay, bool among_bests,
                   Leader *entry);

bool client_remove(Client *client, const char *id);

// Calls `take` for each entry, best first, and then for that of a name that the query asks about.
bool client_leaders(Client *client, const char *query, void (*take)(const Leader *entry));

// A line "NAMES KEY LEVEL" for each table, to free(), or NULL.
char *client_tables(Client *client, const char *query);

// A replay's text to free(), or NULL.
char *client_replay(Client *client, const char *id);

// A link's QR code as the server draws it, to free(), or NULL.
char *client_qr(Client *client, const char *link);
