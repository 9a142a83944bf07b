// Each world's tune, which goes round and round.
#pragma once

#include "formats/campaign.h"

// How many samples one round of it lasts, at so many a second.
int music_length(WorldId world, int rate);

// Adds `count` mono samples from the `first` on, which must all lie within the round. They are
// between -1 and 1, and are the same however the round is cut up.
void music_add(WorldId world, int rate, int first, float *samples, int count);
