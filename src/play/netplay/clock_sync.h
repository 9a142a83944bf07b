// How a client's clock stands to the server's, from the latest pings. It never needs the true
// offset: only what the server's clock says when something sent now arrives, and the reverse.
#pragma once

#include "base/time.h"

enum { SYNC_SAMPLES = 16 };

// Start from {0}.
typedef struct {
    Time ahead;  // what is sent at T, by this clock, has arrived by T + ahead on the server's
    Time behind; // what the server sends at T, by its clock, has arrived by T + behind on this one
    Time round_trip;

    int count; // of samples ever; set it to 0 for a new connection, which may take another way
    Time up[SYNC_SAMPLES], down[SYNC_SAMPLES];
} ClockSync;

// A ping was `sent`, `answered` by the server's clock, and is back `now`.
void clock_sync_add(ClockSync *sync, Time sent, Time answered, Time now);
