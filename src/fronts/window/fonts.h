// Lines of text in any script, measured and painted, with a cache of the latest.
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

// A LetterCheck, whose context is a Fonts.
bool fonts_can_show(void *context, const char *letters);

// Paints a SHAPE_TEXT, within the clip of `pixels`.
void fonts_paint(Fonts *fonts, SDL_Surface *pixels, const Shape *shape, const char *text);
