#include "server/deadlines.h"

#include "base/memory.h"

#include <stdlib.h>
#include <sys/socket.h>

void deadlines_init(Deadlines *deadlines) {
    *deadlines = (Deadlines){0};
    pthread_mutex_init(&deadlines->mutex, NULL);
}

void deadlines_release(Deadlines *deadlines) {
    pthread_mutex_destroy(&deadlines->mutex);
    free(deadlines->by_socket);
}

void deadlines_set(Deadlines *deadlines, int fd, Time when) {
    pthread_mutex_lock(&deadlines->mutex);
    deadlines->by_socket =
        reserve(deadlines->by_socket, &deadlines->capacity, (size_t)fd + 1, sizeof(Time));
    while (deadlines->count <= (size_t)fd)
        deadlines->by_socket[deadlines->count++] = TIME_NEVER;
    deadlines->by_socket[fd] = when;
    pthread_mutex_unlock(&deadlines->mutex);
}

void deadlines_enforce(Deadlines *deadlines, Time now) {
    pthread_mutex_lock(&deadlines->mutex);
    for (size_t fd = 0; fd < deadlines->count; fd++)
        if (deadlines->by_socket[fd] <= now)
            shutdown((int)fd, SHUT_RDWR);
    pthread_mutex_unlock(&deadlines->mutex);
}
