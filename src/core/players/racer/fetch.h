// Chooses a racer's next errand.
#pragma once

#include "players/racer/mind.h"

// How sure it must be of staying alive after an errand.
typedef enum {
    PROOF_NONE,
    PROOF_ONE_WAY,
    PROOF_FIRM, // alone, it has a spare way on; in versus, one that no other head could cut
} Proof;

// Looks for an errand that starts with one of these headings. If it finds one, that becomes the
// racer's route.
bool fetch(Racer *racer, unsigned moves, Proof proof);
