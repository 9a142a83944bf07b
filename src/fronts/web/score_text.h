// A Score, less its id, as the "name: value" lines that the browser stores.
#pragma once

#include "formats/score.h"

// Text to free().
char *score_to_text(const Score *score);

// Cuts up `text`. Whatever is missing, unknown or out of range is left as it was.
void score_from_text(Score *score, char *text);
