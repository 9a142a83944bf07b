#include "os/local_network.h"

#include <ws2tcpip.h>

bool is_network_address(const char *text) {
    struct in6_addr parsed;
    return inet_pton(AF_INET, text, &parsed) == 1 || inet_pton(AF_INET6, text, &parsed) == 1;
}
