#include "os/clock.h"

#include <time.h>

Time clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Time)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
