// Rescues the games of a damaged score database.
#pragma once

#include "base/text.h"

typedef struct {
    int games;          // that were rescued
    int without_replay; // of those
    int lost;           // that are known to have been there; there may have been more
} Salvage;

// Copies every game that can still be read into a new database, and changes nothing in the old.
// Fails only if the new one cannot be written.
bool salvage_games(const char *damaged_path, const char *new_path, Salvage *salvage, Error *error);
