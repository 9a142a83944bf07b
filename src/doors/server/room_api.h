// What the requests under /api/rooms mean.
#pragma once

#include "server/messages.h"
#include "server/rooms.h"

bool room_api_serves(const HttpRequest *request);

// A response with a `websocket_accept` is a handshake: its socket then goes to rooms_adopt().
HttpResponse room_api_respond(Rooms *rooms, const HttpRequest *request);

// What follows /api/rooms/ in a handshake's path.
const char *room_api_target(const HttpRequest *request);
