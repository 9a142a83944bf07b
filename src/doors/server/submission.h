// From the body of a POST to a checked game. Pure: no I/O, clock or state.
#pragma once

#include "store/entries.h"

enum { MAX_BODY_BYTES = 4 * 1024 * 1024 };

// Checking a body takes at most about this many times its size in memory, besides the game.
enum { MEMORY_FOR_A_BODY_BYTE = 20 };

// Each is the HTTP status that says so.
typedef enum {
    SUBMISSION_SOUND = 0,
    SUBMISSION_MALFORMED = 400,
    SUBMISSION_TOO_LARGE = 413,
    SUBMISSION_FALSE = 422, // the replay does not hold, or is not of a ranked game
} SubmissionVerdict;

// Runs the replay, and takes nothing on trust. Only a sound one's `replay` needs freeing.
// `now` is Unix time.
SubmissionVerdict submission_read(Submission *game, const char *body, size_t size, int64_t now,
                                  Error *error);

// Works out the rest of a game that was listed before, from its name and its replay.
void submission_complete(Submission *game);

// The body of a request to remove an entry.
bool removal_read(char proof[SENDER_SIZE], const char *body, size_t size, Error *error);
