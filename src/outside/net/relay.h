// Carries messages between a WebSocket and the standard streams, as lines of base/hex.h.
#pragma once

#include "net/client.h"

// Prints an empty line once the socket at `client->server` is open. Returns true when standard
// input ends, and false when the socket does.
bool relay(Client *client);
