// Time as a plain number. Only os/clock.h can tell what the time is now.
#pragma once

#include <stdint.h>

// Microseconds on a monotonic clock.
typedef int64_t Time;
#define TIME_NEVER INT64_MAX
#define MILLISECONDS(ms) ((Time)(ms)*1000)
