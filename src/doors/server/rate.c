#include "server/rate.h"

#include "server/sockets.h"

#include <string.h>

void rate_init(Rate *rate, uint32_t limit) {
    memset(rate, 0, sizeof *rate);
    rate->limit = limit;
    pthread_mutex_init(&rate->mutex, NULL);
}

void rate_release(Rate *rate) {
    pthread_mutex_destroy(&rate->mutex);
}

// The client's own place, or else the one to give it.
static int find_place(const Rate *rate, const struct in6_addr *client) {
    int oldest = 0;
    for (int i = 0; i < MAX_RATED_CLIENTS; i++) {
        if (IN6_ARE_ADDR_EQUAL(&rate->minutes[i].client, client))
            return i;
        if (rate->minutes[i].ends < rate->minutes[oldest].ends)
            oldest = i;
    }
    return oldest;
}

static int ask(Rate *rate, struct in6_addr client, int64_t now_seconds, bool counts) {
    if (rate->limit == 0)
        return 0;
    client = address_network(client);
    pthread_mutex_lock(&rate->mutex);
    RateMinute *place = &rate->minutes[find_place(rate, &client)], minute = *place;
    if (minute.ends <= now_seconds || !IN6_ARE_ADDR_EQUAL(&minute.client, &client))
        minute = (RateMinute){.client = client, .ends = now_seconds + 60};
    int wait = minute.count < rate->limit ? 0 : (int)(minute.ends - now_seconds);
    minute.count += wait == 0;
    if (counts)
        *place = minute;
    pthread_mutex_unlock(&rate->mutex);
    return wait;
}

int rate_take(Rate *rate, struct in6_addr client, int64_t now_seconds) {
    return ask(rate, client, now_seconds, true);
}

int rate_peek(Rate *rate, struct in6_addr client, int64_t now_seconds) {
    return ask(rate, client, now_seconds, false);
}
