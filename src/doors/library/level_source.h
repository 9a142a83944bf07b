// Finds the level that --level names, with nothing but the C library.
#pragma once

#include "base/text.h"
#include "engine/level.h"

// A built-in name or number comes first, then a file, and then a share link.
bool level_find(Level *level, const char *name, Error *error);
