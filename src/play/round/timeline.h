// A replay in which any tick can be reached at once, from snapshots of its game along the way.
#pragma once

#include "engine/snapshot.h"
#include "formats/replay.h"

typedef struct {
    uint32_t tick;
    size_t next_turn;
    Snapshot *state;
} Keyframe;

typedef struct {
    Playback playback; // at the tick on show
    Keyframe *stops;   // from tick 0 on
    size_t stop_count, stop_capacity;
} Timeline;

// Runs the whole replay, which must outlive the timeline, and goes back to its start.
void timeline_open(Timeline *timeline, const Replay *replay);

// Goes to a tick, or to the end if that is sooner.
void timeline_seek(Timeline *timeline, uint32_t tick);

// Safe on a zeroed Timeline, and leaves one.
void timeline_close(Timeline *timeline);
