// The view's QR code in half blocks, beside a list.
#pragma once

#include "app/view.h"
#include "terminal/sheet.h"

// The columns to leave for it, or 0 if there is none or it cannot be shown whole.
int qr_blocks_width(const Sheet *sheet, const View *view);

// From the box's top left, or from higher up if the help line would cut it.
void qr_blocks_draw(Sheet *sheet, const View *view, Rect box);
