// A replay or a level as the part of a link after '#', which holds all of it.
#pragma once

#include "formats/replay.h"

// Both are URL-safe text to free().
char *share_replay(const Replay *replay);
char *share_level(const Level *level);

typedef enum { SHARED_NOTHING, SHARED_REPLAY, SHARED_LEVEL } Shared;

// Fills the replay or the level, as the link says, or else the error.
Shared share_read(const char *fragment, Replay *replay, Level *level, Error *error);
