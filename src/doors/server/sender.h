// Who sends a game: which names count as one, and what is kept of a secret. Pure.
#pragma once

#include "store/entries.h"

enum { MIN_SECRET_BYTES = 16, MAX_SECRET_BYTES = 128 };

// The name without what cannot be seen, and with one form of each letter and of each run of spaces.
void name_key(char out[NAME_KEY_SIZE], const char *name);

// Fails if the secret is too short or too long.
bool secret_proof(char out[SENDER_SIZE], const char *secret, Error *error);
