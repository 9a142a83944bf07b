// Counts something that each client does, in a minute that begins with its first. Thread-safe.
#pragma once

#include <netinet/in.h>
#include <pthread.h>
#include <stdint.h>

// When there are more at once, the one whose minute ends soonest is forgotten.
enum { MAX_RATED_CLIENTS = 4096 };

typedef struct {
    struct in6_addr client;
    int64_t ends; // seconds
    uint32_t count;
} RateMinute;

typedef struct {
    pthread_mutex_t mutex;
    uint32_t limit; // 0 for none
    RateMinute minutes[MAX_RATED_CLIENTS];
} Rate;

void rate_init(Rate *rate, uint32_t limit);
void rate_release(Rate *rate);

// Counts one and returns 0, or else the seconds to wait. An IPv4 client is
// a mapped address, and an IPv6 client is its whole /64.
int rate_take(Rate *rate, struct in6_addr client, int64_t now_seconds);

// The same answer, without counting.
int rate_peek(Rate *rate, struct in6_addr client, int64_t now_seconds);
