// The lines of text around the board and under the menus.
#pragma once

#include "terminal/board_window.h"

// The score and the other figures, or each snake's in versus, in one row.
void hud_draw_scores(Sheet *sheet, const View *view, Rect row);

// What wins a versus round, on the top edge of the board.
void hud_draw_aim(Sheet *sheet, const View *view, Rect board);

// On the result of a versus round: the rounds that each has won, and a trophy for the match if
// `spare` rows can hold it. On a result with a medal, that.
int hud_match_rows(const View *view, int spare);
void hud_draw_match(Sheet *sheet, const View *view, Rect box);

// Points out the heads, and counts down.
void hud_draw_marks(Sheet *sheet, const View *view, const BoardWindow *board);

// `lead` and then as many hints as fit, in row `y`.
void hud_draw_footer(Sheet *sheet, const View *view, int y, const char *lead);

// The notice takes the last rows, but no more than `room` of them.
int hud_notice_rows(Sheet *sheet, const View *view);
void hud_draw_notice(Sheet *sheet, const View *view, int room);
