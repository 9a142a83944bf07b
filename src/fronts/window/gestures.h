// The wheel and the touch screen, which zoom and slide the editor's board.
#pragma once

#include "scene/scene.h"

#include <SDL.h>

// `size` is the window's in pixels. Returns whether the event gave an input for the app.
bool gestures_read(Scene *scene, const SDL_Event *event, Point size, Input *input);
