// Someone at work in the editor.
#pragma once

#include "rig.h"

// On a level's text, or with NULL on a new level.
Rig *open_editor_on(const char *text);

// Clicks a button of the palette.
void use(Rig *rig, const char *label);
const PaletteButton *button_named(Rig *rig, const char *label);

void tap(Rig *rig, int x, int y);
void drag(Rig *rig, int x, int y, int to_x, int to_y);

// The level on the board, and its text from the first `warp` line or else from the grid.
const Level *drawn(Rig *rig);
void check_drawing(Rig *rig, const char *expected);
