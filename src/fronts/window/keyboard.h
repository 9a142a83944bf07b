// SDL's keys as the app's.
#pragma once

#include "app/input.h"

#include <SDL.h>

// The key that a press stands for, or 0. While `typing`, characters come as text instead.
Key keyboard_key(const SDL_KeyboardEvent *event, bool typing);

bool keyboard_toggles_fullscreen(const SDL_KeyboardEvent *event);
// What the key at the place of W, D, S or A gives.
Key keyboard_key_at(Direction direction);

bool keyboard_pastes(const SDL_KeyboardEvent *event);
