#pragma once

#include "base/time.h"

Time clock_now(void);

// How many seconds the local time is ahead of UTC at a Unix time.
int clock_utc_offset(int64_t unix_time);
