// How a medal is named and shown. Each has a shape of its own: a disc, a diamond and a star.
#pragma once

#include "app/look.h"
#include "formats/medals.h"

// "Gold", translated; "" for none.
const char *medal_label(Medal medal);

// One column wide: its shape, or without UTF-8 its initial. A space for none.
const char *medal_glyph(Medal medal, bool has_utf8);

// A look of one colour has it for medals too.
Rgb medal_colour(const Look *look, Medal medal);
