// Puts what can be read of a damaged score database in its place.
#pragma once

#include "base/text.h"

// The copy at `rescued` is complete before the damaged file moves aside. `message` says how much
// was rescued, or why nothing could be.
bool rescue_database(const char *path, const char *rescued, Error *message);

// If the game was killed between those two moves, this makes the second.
bool finish_rescue(const char *path, const char *rescued, Error *error);
