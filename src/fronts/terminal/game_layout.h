// Arranges a board with its scores, its messages and any card. None of them lies on the board.
#pragma once

#include "terminal/layout.h"

void game_layout_draw(TextDisplay *display, const View *view);
