// Turns what curses reads into the app's input.
#pragma once

#include "terminal/layout.h"

// Curses must be running.
void keyboard_init(void);

// Returns false when nothing more is waiting. `display` places the mouse.
bool keyboard_read(Input *input, const TextDisplay *display);
