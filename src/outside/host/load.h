// Reads and checks the files that a player names. Errors name the file.
#pragma once

#include "formats/share.h"

// Wherever a path is wanted here, a share link will do. A file of that very name comes first.
bool names_a_link(const char *path);

bool load_level(Level *level, const char *path, Error *error);

// Only on success does the replay need releasing.
bool load_replay(Replay *replay, const char *path, Error *error);

// Fills whichever of the two the file or link turns out to hold.
Shared load_either(Replay *replay, Level *level, const char *path, Error *error);
