// Reads and checks the files that a player names. Errors name the file.
#pragma once

#include "formats/replay.h"

bool load_level(Level *level, const char *path, Error *error);

// Only on success does the replay need releasing.
bool load_replay(Replay *replay, const char *path, Error *error);
