// The snake that the campaign's ending draws in the sky, with a star for each stage.
#pragma once

#include "engine/geometry.h"

enum { CONSTELLATION_WIDTH = 72, CONSTELLATION_HEIGHT = 22 };

// From the tip of the tail, which is the first stage, round the head to the eye, which is the last.
Point constellation_star(int stage);

// Where the outline of the head begins and ends.
enum { CONSTELLATION_NECK = 39 };
