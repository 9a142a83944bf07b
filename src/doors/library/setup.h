// What the options of a command line ask for. The command's own reader is no use to a library,
// since getopt has one state for the whole process.
#pragma once

#include "formats/replay.h"

typedef struct {
    Replay start; // settled rules, a seed and seats, with no turns
    uint32_t max_ticks;
} Setup;

// `setup` is zeroed, and `words` ends with NULL or is NULL.
bool setup_read(Setup *setup, const char *const words[], Error *error);

// Whether the two give the same game from the same seed.
bool setups_agree(const Setup *a, const Setup *b);
