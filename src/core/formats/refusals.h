// A server answers in English, whoever asks. Those of its refusals that a player can meet are
// known here by their words.
#pragma once

#include "base/text.h"

// The message in the player's language, or as it is if it is not known.
void refusal_translate(Error *translated, const char *message);
