// The seat that a copy of the game has in a room, so that it can be taken back after a crash.
// Each is a file named after its process, so a copy never takes the seat of one that still runs.
#pragma once

#include "base/text.h"

// A NULL token forgets it.
bool seat_file_keep(const char *link, const char *token, Error *error);

// A token for this room, to free(), or NULL. Its file is removed.
char *seat_file_take(const char *link);
