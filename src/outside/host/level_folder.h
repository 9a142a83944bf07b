// Level files on this machine. A level's key is its path.
#pragma once

#include "app/request.h"
#include "os/paths.h"

// The player's own, then those of other installed games, each in natural order. To free().
LevelEntry *levels_list(int *count);

// Saves among the player's own, in a new file that is named after the level.
bool levels_create(const char *name, const char *text, Path *path, Error *error);

// As REQUEST_SAVE_LEVEL with a key. A file that is missing or empty is never `taken`.
bool levels_replace(const char *path, const char *expected, const char *text, bool *taken,
                    Error *error);
