// Apart from host.c, so that a program can tell the time without linking the app.
#include "host/host.h"

#include <time.h>

Time host_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Time)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
