// Cuts a line of text in any scripts into runs, each of which can be shaped as a whole.
#pragma once

#include "window/faces.h"

// Text of one script and direction, in one face.
typedef struct {
    char *text; // in the order in which it is read; to free()
    Typeface *face;
    char script[5]; // by ISO 15924, such as "Arab"
    bool is_right_to_left;
} TextRun;

// The runs as they stand from left to right, to free().
TextRun *runs_of(Typefaces *faces, Font font, const char *text, int *count);
