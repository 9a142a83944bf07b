// Changing a snake's body from a twist. These tell the other twists, and keep a twin in step.
#pragma once

#include "engine/game.h"

// Takes off the last segment. The snake must be longer than one.
void body_shorten(Game *game, Snake *snake);

// Swaps head and tail.
void body_flip(Game *game, Snake *snake);
