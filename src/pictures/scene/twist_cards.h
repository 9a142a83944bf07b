// The cards that introduce twists on the board.
#pragma once

#include "scene/stage.h"

// A card for each of the view's intros, within `room`, and clear of the heads and of two messages.
void draw_twist_cards(const Stage *stage, Box room, Box status, Box notice);

// A square on the field that covers as little as it can of the snakes and their food.
Box place_clear_of_play(const Stage *stage, float side);
