#include "os/clock.h"

#include <time.h>

Time clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Time)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int clock_utc_offset(int64_t unix_time) {
    time_t seconds = (time_t)unix_time;
    struct tm parts;
    return localtime_r(&seconds, &parts) ? (int)parts.tm_gmtoff : 0;
}
