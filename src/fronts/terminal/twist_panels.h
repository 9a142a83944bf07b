// The cards that introduce twists, in characters.
#pragma once

#include "terminal/board_window.h"

// One for each of the view's intros, within `room` and clear of the heads on `board`.
void twist_panels_draw(Sheet *sheet, const View *view, const BoardWindow *board, Rect room);
