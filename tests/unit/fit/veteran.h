// A player who gives every screen as much to show as it can have.
#pragma once

#include "../app/rig.h"

// As long as a name may be.
#define LONG_NAME "Wilhelmina Wolfeschlegel"

enum { HIGH_SCORE = 8888 };

// Stores long names, high scores and a level, and perhaps a medal for each stage.
void veteran_move_in(Outside *outside, bool has_medals);
