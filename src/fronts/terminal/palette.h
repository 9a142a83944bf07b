// Fits a look's colours to a terminal's 256, 8 or none.
#pragma once

#include "app/look.h"

Look palette_adapt(const Look *look, int colours);

// The terminal's nearest colour, or -1 for its default.
int palette_index(Rgb rgb, int colours);

// `percent` of the way from one colour to the other, or beyond it.
Rgb palette_mix(Rgb from, Rgb to, int percent);
