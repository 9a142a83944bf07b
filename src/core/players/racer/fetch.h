// Chooses a racer's next errand.
#pragma once

#include "players/racer/mind.h"

// Looks for an errand that starts with one of these headings, and after which the snake could stay
// alive. If it finds one, that becomes the racer's route.
bool fetch(Racer *racer, unsigned moves);
