// Reads the files that the command line names. Errors name the file.
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "formats/replay.h"

bool load_level(Level *level, const char *path, Error *error);

// Only on success does the replay need releasing.
bool load_replay(Replay *replay, const char *path, Error *error);

// The settled rules and the seed that the game options ask for.
ExitStatus load_rules(Rules *rules, uint32_t *seed, const Options *options, Error *error);
