// The editor: its palette, beside the board or under it, and the mouse on both.
#pragma once

#include "terminal/layout.h"

void easel_draw(TextDisplay *display, const View *view);

// `button` is the first number of a mouse report. Returns whether it gave an input for the app.
bool easel_point(const TextDisplay *display, int button, bool is_release, Point at, Input *input);
