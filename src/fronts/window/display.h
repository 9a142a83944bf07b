// The window itself, and getting frames into it.
#pragma once

#include "window/picture.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; // only where there is a GPU
    SDL_Texture *texture;
    Fonts *fonts;
    Scene *scene;
    Picture picture;
    float zoom; // pixels to a point where the window system does not scale for us
} Display;

// Starts SDL's video and opens a window of a size in points. Close it even if this fails.
bool display_open(Display *display, Point size, Error *error);
void display_close(Display *display);

// Draws a view and shows it.
const Frame *display_show(Display *display, const View *view, Time now);

// The window has lost its contents, so the next frame must be shown whole.
void display_invalidate(Display *display);

// The time between two refreshes of the screen that the window is on.
Time display_period(const Display *display);

// In pixels.
Point display_size(const Display *display);

// Pixels to one unit of the pointer's position.
float display_density(const Display *display);

void display_toggle_fullscreen(Display *display);
