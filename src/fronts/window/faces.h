// The system's typefaces: the usual one for each Font, and others for what that lacks.
#pragma once

#include "scene/shape.h"

#include <SDL_ttf.h>
#include <stdbool.h>

typedef struct {
    char *file;
    int index, size;
    bool is_colour; // its glyphs are pictures, which take no tint
    bool is_bitmap; // they come in a size of their own, and must be scaled
    TTF_Font *font;
} Typeface;

typedef struct Typefaces Typefaces;

// NULL if the system has no usable font. SDL2_ttf must have been started.
Typefaces *faces_open(void);
void faces_close(Typefaces *faces);

// The best face that has a character, or else the usual one. An emoji gets colour if there is any.
Typeface *face_for(Typefaces *faces, Font font, uint32_t code, bool is_emoji);

// A face's font, set to an em of `size` pixels unless it is a bitmap.
TTF_Font *face_sized(Typeface *face, int size);
