// Carries messages between a WebSocket and the standard streams, as lines of base/hex.h.
#pragma once

#include "net/client.h"

// Prints an empty line once the socket at `client->server` is open. Returns true when standard
// input ends, and false when the socket does.
bool relay(Client *client);

// Each system's part of that, given a URL that has a scheme.
bool relay_socket(Client *client);

// The rest is what those share.

enum { SERVER_NAME_SIZE = 200 };

// A URL without its path.
void relay_name_server(char server[SERVER_NAME_SIZE], const char *url);

// For an HTTP status that opened no socket. Returns false.
bool relay_explain_refusal(const char *server, long status, bool *may_retry, Error *error);

void relay_print(const uint8_t *message, size_t size);

// Reads standard input once, sends each message that is whole, and keeps the rest in `input`.
// False at the end.
bool relay_take_input(Text *input, void (*send)(void *socket, const Text *message), void *socket);
