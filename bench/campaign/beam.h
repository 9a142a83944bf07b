// A search for the quickest way through a solo level, by one who knows where all food will land.
#pragma once

#include "round/round.h"

// Plays the best run that it finds, in a round that has just begun. Plays nothing if it finds none.
void beam_play(Round *round);
