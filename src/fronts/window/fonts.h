// The system's typefaces, and a cache of the lines set in them.
#pragma once

#include "base/text.h"
#include "scene/scene.h"

#include <SDL.h>

typedef struct Fonts Fonts;

// NULL if the system has no usable font.
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

// A MeasureText, whose context is a Fonts.
float fonts_measure(void *context, const char *text, Font font, float size);

// A line in white, or NULL if it cannot be set, and how far down it the baseline is.
// It is valid until the next call.
SDL_Surface *fonts_render(Fonts *fonts, const char *text, Font font, float size, int *baseline);
