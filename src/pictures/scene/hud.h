// What is said round a board or a menu: scores, hints, status and news.
#pragma once

#include "scene/type.h"

enum { HINT_ROW = 30 }; // points

// The scores and stats in a bar, or in a column if the box is a tall one. Returns the
// room that is left in the middle.
Box draw_score_bar(Canvas *canvas, Box box);

// The same as plain words at the two ends of a line, as the simpler looks have them.
Box draw_score_line(Canvas *canvas, Box box);

// The final score, large.
void draw_final_score(Canvas *canvas, Box box);

// The versus players and what wins the round, in a bar or a column.
void draw_players(Canvas *canvas, Box box);

// The rounds that each has won, large.
void draw_match_score(Canvas *canvas, Box box);

void draw_trophy(Canvas *canvas, Vec at, float size);

// A snake's meter as a bar that fills the box, if the game has one.
void draw_meter(Canvas *canvas, int snake, Box box);

int hint_rows(const Canvas *canvas, float width);

// Centres as many rows of hints as the box holds.
void draw_hints(Canvas *canvas, Box box);

// A message on a tab of its own, centred on the top or the bottom of an area.
// Returns the tab.
Box draw_banner(Canvas *canvas, const char *text, Box area, Direction side, bool urgent);

void draw_timeline(Canvas *canvas, Box box);
Box draw_countdown(Canvas *canvas, Vec at);
