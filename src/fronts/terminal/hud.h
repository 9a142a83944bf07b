// The lines of text around the board and under the menus.
#pragma once

#include "terminal/board_window.h"

// The score and the other figures, or each snake's in versus, level with the box. Returns the rows
// that they need, so a height of 0 measures.
int hud_draw_scores(Sheet *sheet, const View *view, Rect box);

// What wins a versus round, on the top edge of the board.
void hud_draw_aim(Sheet *sheet, const View *view, Rect board);

// On the result of a versus round: the rounds that each has won, and a trophy for the match if
// `spare` rows can hold it. On a result with a medal, that.
int hud_match_rows(const View *view, int spare);
void hud_draw_match(Sheet *sheet, const View *view, Rect box);

// Points out the heads, and counts down.
void hud_draw_marks(Sheet *sheet, const View *view, const BoardWindow *board);

// `lead` and then the hints, as far as the box holds them. Returns the rows that all would need.
int hud_draw_hints(Sheet *sheet, const View *view, Rect box, const char *lead);
int hud_hint_rows(Sheet *sheet, const View *view);

// The hints, in the rows just above row `end`. Returns the first of those.
int hud_draw_footer(Sheet *sheet, const View *view, int end);

// The rows that any item's help needs, so that the menu stays put as the focus moves.
int hud_help_rows(const View *view, int width);

int hud_notice_rows(Sheet *sheet, const View *view);
void hud_draw_notice(Sheet *sheet, const View *view, Rect box);
