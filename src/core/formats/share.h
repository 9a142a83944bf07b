// A replay or a level as the part of a link after '#', which holds all of it.
#pragma once

#include "formats/replay.h"

// Each is URL-safe text to free(). A challenge is a replay that opens on "beat this".
char *share_challenge(const Replay *replay);
char *share_replay(const Replay *replay);
char *share_level(const Level *level);

typedef enum { SHARED_NOTHING, SHARED_REPLAY, SHARED_LEVEL } Shared;

// Fills the replay or the level, as the link says, or else the error.
Shared share_read(const char *fragment, Replay *replay, Level *level, Error *error);

// Where the fragment begins in a whole link or a bare one, or NULL if the text is neither.
const char *share_fragment(const char *text);

bool share_is_challenge(const char *fragment);

// The whole link to a server's page, to free(). With no server, it is the bare fragment.
char *share_url(const char *server, const char *fragment);
