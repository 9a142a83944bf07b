// Listening, and telling who a client is. Every address is held as IPv6, with IPv4 mapped.
#pragma once

#include "base/text.h"

#include <netinet/in.h>

enum { ADDRESS_TEXT_SIZE = INET6_ADDRSTRLEN, LISTEN_URL_SIZE = ADDRESS_TEXT_SIZE + 24 };

// Returns the socket and says where it can be reached, or returns -1.
int socket_listen(const char *host, uint32_t port, char url[LISTEN_URL_SIZE], Error *error);

// Reads and drops what a refused client is still sending, for a short while. Closing
// on unread bytes would reset the connection, and it might never see the answer.
void socket_linger(int fd);

struct in6_addr address_of(const struct sockaddr *peer);

// What counts as one client: an IPv4 address, or the whole /64 of an IPv6 one.
struct in6_addr address_network(struct in6_addr address);

// Changes nothing if the text is not an address.
bool address_parse(struct in6_addr *address, const char *text);

// Reads the last address of an X-Forwarded-For, which is the one that the proxy saw. Any before
// it are the client's own word. It may have a port or brackets. Changes nothing if it is none.
bool address_parse_forwarded(struct in6_addr *address, const char *list);

void address_format(char out[ADDRESS_TEXT_SIZE], struct in6_addr address);
