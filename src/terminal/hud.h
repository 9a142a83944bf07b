// The lines of text around the board and under the menus.
#pragma once

#include "terminal/board.h"

// The score and the other figures, or each snake's in versus, in one row.
void hud_draw_scores(Canvas *canvas, const View *view, Box row);

// Points out the heads, and counts down.
void hud_draw_marks(Canvas *canvas, const View *view, const BoardWindow *board);

// `lead` and then as many hints as fit, in row `y`.
void hud_draw_footer(Canvas *canvas, const View *view, int y, const char *lead);

// The notice takes the last rows, but no more than `room` of them.
int hud_notice_rows(Canvas *canvas, const View *view);
void hud_draw_notice(Canvas *canvas, const View *view, int room);
