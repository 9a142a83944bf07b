// The lines of text around the board and under the menus.
#pragma once

#include "terminal/board.h"

// The score and the other figures, or each snake's in versus, in one row.
void hud_draw_scores(Canvas *canvas, const View *view, Box row);

// Points out the heads, and counts down.
void hud_draw_marks(Canvas *canvas, const View *view, const BoardWindow *board);

// `lead` and then as many hints as fit, in the last row. A notice covers them.
void hud_draw_footer(Canvas *canvas, const View *view, const char *lead);
