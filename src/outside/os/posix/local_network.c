#include "os/local_network.h"

#include "base/memory.h"
#include "base/text.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

bool is_network_address(const char *text) {
    struct in6_addr parsed;
    return inet_pton(AF_INET, text, &parsed) == 1 || inet_pton(AF_INET6, text, &parsed) == 1;
}

int local_network_rank(const char *name, uint32_t address) {
    // Containers, virtual machines and tunnels have private addresses too.
    static const char *const virtual[] = {"docker", "br-", "virbr", "veth", "vmnet",    "vbox",
                                          "lxc",    "tun", "utun",  "wg",   "tailscale"};
    if (address >> 24 == 127)
        return 0;
    for (int i = 0; i < COUNT_OF(virtual); i++)
        if (text_starts_with(name, virtual[i]))
            return 1;
    if (address >> 16 == (192U << 8 | 168))
        return 4;
    return address >> 24 == 10 || address >> 20 == (172U << 4 | 1) ? 3 : 2;
}

void local_network_address(char out[LOCAL_ADDRESS_SIZE]) {
    struct in_addr best = {htonl(INADDR_LOOPBACK)};
    struct ifaddrs *all = NULL;
    int best_rank = 0;
    if (getifaddrs(&all) != 0)
        all = NULL;
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET ||
            !(each->ifa_flags & IFF_RUNNING))
            continue;
        struct in_addr address = ((const struct sockaddr_in *)(void *)each->ifa_addr)->sin_addr;
        int rank = local_network_rank(each->ifa_name, ntohl(address.s_addr));
        if (rank > best_rank) {
            best = address;
            best_rank = rank;
        }
    }
    if (all)
        freeifaddrs(all);
    inet_ntop(AF_INET, &best, out, LOCAL_ADDRESS_SIZE);
}
