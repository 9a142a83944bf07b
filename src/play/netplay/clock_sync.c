#include "netplay/clock_sync.h"

#include "base/memory.h"

// A sample this much slower than the usual one was a stall, which no lead could make up for.
#define STALL MILLISECONDS(120)
// For the delay that the samples have not shown yet, and for a timer that fires late.
#define MARGIN MILLISECONDS(15)

// The slowest sample that was no stall, and the usual one.
static Time slowest(const Time samples[], int count, Time *usual) {
    Time sorted[SYNC_SAMPLES] = {0};
    for (int i = 0; i < count; i++) {
        int at = i;
        for (; at > 0 && sorted[at - 1] > samples[i]; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = samples[i];
    }
    *usual = sorted[(count - 1) / 2];
    while (count > 1 && sorted[count - 1] > *usual + STALL)
        count--;
    return sorted[count - 1];
}

void clock_sync_add(ClockSync *sync, Time sent, Time answered, Time now) {
    sync->up[sync->count % SYNC_SAMPLES] = answered - sent;
    sync->down[sync->count % SYNC_SAMPLES] = now - answered;
    sync->count++;
    int count = MIN(sync->count, SYNC_SAMPLES);
    Time usual_up, usual_down;
    sync->ahead = slowest(sync->up, count, &usual_up) + MARGIN;
    sync->behind = slowest(sync->down, count, &usual_down) + MARGIN;
    sync->round_trip = MAX(usual_up + usual_down, 0);
}
