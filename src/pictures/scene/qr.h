// The view's QR code, on a menu.
#pragma once

#include "scene/canvas.h"

// The side of the square that it would like, or 0 if there is none.
float qr_room(const Canvas *canvas);

// Takes room for it from the right of a wide menu, or from the foot of a narrow one.
void draw_qr(Canvas *canvas, Box *menu);
