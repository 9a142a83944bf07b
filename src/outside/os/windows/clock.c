#include "os/clock.h"

#include <time.h>
#include <windows.h>

Time clock_now(void) {
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * 1000000 +
           count.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart;
}

int clock_utc_offset(int64_t unix_time) {
    time_t seconds = unix_time;
    struct tm parts;
    return localtime_r(&seconds, &parts) ? (int)(_mkgmtime(&parts) - seconds) : 0;
}
