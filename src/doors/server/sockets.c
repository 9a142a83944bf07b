#include "server/sockets.h"

#include "os/clock.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LINGER_MS = 2000, MAPPED_AT = 12 };

// Returns the socket, or -1 with errno set.
static int listen_at(const struct addrinfo *place) {
    int fd = socket(place->ai_family, place->ai_socktype, place->ai_protocol), yes = 1;
    if (fd < 0 || (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
                   bind(fd, place->ai_addr, place->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0))
        return fd;
    int code = errno;
    close(fd);
    errno = code;
    return -1;
}

static void describe(int fd, char url[LISTEN_URL_SIZE]) {
    struct sockaddr_storage bound = {0};
    struct sockaddr *place = (struct sockaddr *)&bound;
    socklen_t size = sizeof bound;
    char host[ADDRESS_TEXT_SIZE], port[8] = "";
    getsockname(fd, place, &size);
    getnameinfo(place, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    address_format(host, address_of(place));
    snprintf(url, LISTEN_URL_SIZE, strchr(host, ':') ? "http://[%s]:%s/" : "http://%s:%s/", host,
             port);
}

int socket_listen(const char *host, uint32_t port, char url[LISTEN_URL_SIZE], Error *error) {
    char service[8];
    snprintf(service, sizeof service, "%u", (unsigned)port);
    struct addrinfo wanted = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM}, *place;
    int code = getaddrinfo(host, service, &wanted, &place);
    if (code != 0) {
        fail(error, "cannot listen on %.60s: %s", host, gai_strerror(code));
        return -1;
    }
    int fd = listen_at(place);
    if (fd < 0)
        fail(error, "cannot listen on %s port %s: %s; choose another with --port or --bind", host,
             service, strerror(errno));
    else
        describe(fd, url);
    freeaddrinfo(place);
    return fd;
}

void socket_linger(int fd) {
    char unwanted[16384];
    Time end = clock_now() + MILLISECONDS(LINGER_MS);
    struct pollfd readable = {.fd = fd, .events = POLLIN};
    while (clock_now() < end && poll(&readable, 1, LINGER_MS) > 0 &&
           recv(fd, unwanted, sizeof unwanted, 0) > 0)
        continue;
}

static struct in6_addr mapped(struct in_addr old) {
    struct in6_addr address = {.s6_addr = {[MAPPED_AT - 2] = 0xff, 0xff}};
    memcpy(address.s6_addr + MAPPED_AT, &old, sizeof old);
    return address;
}

struct in6_addr address_of(const struct sockaddr *peer) {
    const void *bytes = peer;
    return peer->sa_family == AF_INET ? mapped(((const struct sockaddr_in *)bytes)->sin_addr)
                                      : ((const struct sockaddr_in6 *)bytes)->sin6_addr;
}

struct in6_addr address_network(struct in6_addr address) {
    if (!IN6_IS_ADDR_V4MAPPED(&address))
        memset(address.s6_addr + 8, 0, 8);
    return address;
}

bool address_parse(struct in6_addr *address, const char *text) {
    struct in_addr old;
    struct in6_addr parsed;
    if (inet_pton(AF_INET, text, &old) == 1)
        parsed = mapped(old);
    else if (inet_pton(AF_INET6, text, &parsed) != 1)
        return false;
    *address = parsed;
    return true;
}

bool address_parse_forwarded(struct in6_addr *address, const char *list) {
    const char *comma = strrchr(list, ','), *last = comma ? comma + 1 : list;
    last += strspn(last, " \t[");
    char host[ADDRESS_TEXT_SIZE + sizeof ":65535"];
    snprintf(host, sizeof host, "%.*s", (int)strcspn(last, " \t]%"), last);
    if (address_parse(address, host))
        return true;
    char *port = strrchr(host, ':');
    if (port)
        *port = '\0';
    return address_parse(address, host);
}

void address_format(char out[ADDRESS_TEXT_SIZE], struct in6_addr address) {
    if (IN6_IS_ADDR_V4MAPPED(&address))
        inet_ntop(AF_INET, address.s6_addr + MAPPED_AT, out, ADDRESS_TEXT_SIZE);
    else
        inet_ntop(AF_INET6, &address, out, ADDRESS_TEXT_SIZE);
}
