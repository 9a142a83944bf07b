// Asks the system which file holds a typeface: fontconfig, or on Windows DirectWrite.
#pragma once

#include "os/paths.h"
#include "scene/shape.h"

typedef struct {
    Path path;
    int index; // of the face in the file
    bool is_colour, is_bitmap;
} FontFile;

typedef struct FontFiles FontFiles;

FontFiles *font_files_open(void);
void font_files_close(FontFiles *files);

bool font_files_usual(FontFiles *files, Font font, FontFile *found);

// The most alike of those that have a character.
bool font_files_fallback(FontFiles *files, Font font, uint32_t code, bool in_colour,
                         FontFile *found);
