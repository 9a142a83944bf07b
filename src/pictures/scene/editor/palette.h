// The editor's buttons.
#pragma once

#include "scene/stage.h"

// A tray's buttons in rows of `across`, each with room for `size`, centred in the box.
void draw_tray(Canvas *canvas, Tray tray, Box box, int across, Vec size);

// A button's picture. A tool's is of what it puts on the board, on a patch of the field.
void draw_button_icon(Canvas *canvas, const PaletteButton *button, Vec at, float size, Rgb ink);
