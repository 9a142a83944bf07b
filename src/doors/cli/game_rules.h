// From the game options to a game.
#pragma once

#include "cli/options.h"
#include "cli/output.h"

// The settled rules, the seed and the seats that the options ask for.
ExitStatus load_rules(Rules *rules, uint32_t *seed, Seat seats[MAX_SNAKES], const Options *options,
                      Error *error);
