// A replay as a row of views at an even beat, sped up if it is long.
#pragma once

#include "app/live/pacer.h"
#include "app/outfit.h"
#include "round/timeline.h"

// In hundredths of a second, as a GIF counts. The last view stays for a while.
enum { REEL_LONGEST_CS = 2000, REEL_BEAT_CS = 5, REEL_REST_CS = 200 };

typedef struct {
    Timeline timeline;
    Pacer pacer;
    uint64_t happenings;
    int64_t duration_ms; // of the game
    int beat_cs, view_count;
    bool is_sped_up;
    Look look;
    View view;
    char score[64], names[MAX_SNAKES][48];
} Reel;

// The replay must outlive it. It must not be moved.
void reel_open(Reel *reel, const Replay *replay, LookId look, Outfit outfit);
void reel_close(Reel *reel);

// Goes back to the start, with so long between views.
void reel_rewind(Reel *reel, int beat_cs);

// The views must be asked for in rising order, but any may be skipped. `now` is set to the time
// at which to draw it.
const View *reel_view(Reel *reel, int index, Time *now);
