// From the game options to a game.
#pragma once

#include "cli/options.h"
#include "cli/output.h"

// The settled rules and the seed that the options ask for.
ExitStatus load_rules(Rules *rules, uint32_t *seed, const Options *options, Error *error);
