// Game controllers, plugged in at any time.
#pragma once

#include "app/input.h"

#include <SDL.h>

typedef struct {
    SDL_GameController *controller; // NULL while this place is free
    int x, y;                       // of the left stick
    Direction leaning;
} Pad;

// A controller keeps its place, and so its snake, while others come and go.
typedef struct {
    Pad pads[MAX_SNAKES];
} Pads;

// If SDL cannot use controllers there just are none. SDL_Quit() closes them.
void pads_start(Pads *pads);

// Has SDL turn what the controllers did into events. Returns how soon to do so again.
Time pads_poll(const Pads *pads);

// Returns whether an event gave an input for the app.
bool pads_read(Pads *pads, const SDL_Event *event, Input *input);
