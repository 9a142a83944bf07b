// The secret by which leaderboards know this player, in a file that only they can read.
#pragma once

#include "formats/names.h"

typedef enum {
    SECRET_KEPT,
    SECRET_NOT_KEPT, // there is none, and a new one could not be stored
    SECRET_UNREADABLE,
} SecretState;

// Reads it, or else makes one. Sets the error unless it is kept.
SecretState secret_file_find(char secret[SECRET_SIZE], Error *error);

bool secret_file_replace(const char *secret, Error *error);
