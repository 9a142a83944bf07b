// A cell's two characters, spread over more of a large terminal.
#pragma once

#include "terminal/stamps.h"

void draw_enlarged(Sheet *sheet, Rect box, const Stamp *stamp);
