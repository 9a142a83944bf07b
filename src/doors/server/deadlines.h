// The time by which each client must have sent its request. The HTTP library times only
// silence, so a byte now and then would hold a connection for ever. Thread-safe.
#pragma once

#include "os/clock.h"

#include <pthread.h>

typedef struct {
    pthread_mutex_t mutex;
    Time *by_socket;
    size_t count, capacity;
} Deadlines;

void deadlines_init(Deadlines *deadlines);
void deadlines_release(Deadlines *deadlines);

// A socket must be given TIME_NEVER before it is closed.
void deadlines_set(Deadlines *deadlines, int fd, Time when);

// Shuts down the sockets that are overdue, which their threads take for a hang-up.
void deadlines_enforce(Deadlines *deadlines, Time now);
