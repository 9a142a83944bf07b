// The built-in versions of the game. A mode is a row of data.
#pragma once

#include "engine/level.h"
#include "engine/twists.h"

// The numbers are hashed and stored, so add at the end.
typedef enum {
    MODE_CLASSIC,
    MODE_TILES,
    MODE_RUSH,
    MODE_DOTS,
    MODE_CONSOLE,
    MODE_STROLL,
    MODE_ARENA,
    MODE_COUNT,
} ModeId;

typedef struct {
    const char *name;         // for files and flags
    const char *label, *help; // for players, marked with N_()
    int width, height;
    Start start;
    int length;
    int tick_ms;
    int points; // for a food
    TwistSet twists;
    bool waits_for_key;
    bool has_grace;
    bool is_for_versus; // one snake cannot play it
    int foods, goal;    // 0 for one food, and for no goal
} Mode;

const Mode *mode_get(ModeId id);

// The n-th of the modes that one snake can play, counting round and round.
ModeId solo_mode(int n);
int solo_mode_count(void);
