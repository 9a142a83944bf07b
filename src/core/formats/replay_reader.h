// What the two halves of replay_read() share: the parsing, and the check.
#pragma once

#include "formats/lines.h"
#include "formats/replay_fields.h"

typedef struct {
    Replay *replay;
    Error *error;
    Text values[FIELD_COUNT];
    int lines[FIELD_COUNT]; // 0 for a field that the file lacks
    int last_line;
    ReplayVerdict verdict; // if it is refused now
} ReplayReader;

// Puts the number of the field's line before the error, and returns false.
static inline bool blame_field(const ReplayReader *reader, Field field) {
    return blame_line(reader->error,
                      reader->lines[field] ? reader->lines[field] : reader->last_line);
}

// Whether the replay's ticks, with so many foods eaten, are few enough to run.
bool replay_within_effort(ReplayReader *reader, int foods_eaten);

// Runs a parsed replay, sets its outcome, and compares that with what the file claims.
bool replay_check(ReplayReader *reader);
