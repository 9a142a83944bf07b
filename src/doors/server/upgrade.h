// Hands a connection over from the HTTP library to the rooms.
#pragma once

#include "server/messages.h"
#include "server/rooms.h"

struct MHD_Response;

typedef struct {
    Rooms *rooms;
    const HttpRequest *request;
} Upgrade;

// The answer to a handshake, or NULL. `upgrade` must last until the request has ended.
struct MHD_Response *upgrade_response(Upgrade *upgrade, const char *accept);
