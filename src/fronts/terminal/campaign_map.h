// The campaign's map and its ending.
#pragma once

#include "terminal/layout.h"

void campaign_draw_map(TextDisplay *display, const View *view);
void campaign_draw_finale(TextDisplay *display, const View *view);

// A medal's glyph, in its colour on a ground.
void campaign_draw_medal(Sheet *sheet, Point at, Medal medal, Rgb ground);
