// What is said round a board or a menu: scores, hints and the countdown.
#pragma once

#include "scene/type.h"

enum { HINT_ROW = 30, COUNTDOWN_SIDE = 84 }; // points

// The scores and stats, above or below the board or in a column beside it. Each returns the room
// that it leaves free.
Box draw_scores_across(Canvas *canvas, Box box);
Box draw_scores_column(Canvas *canvas, Box box);

// The least that a column or one row needs, and what a narrower bar needs more for a row of stats.
// None depends on the figures, so the board stays put as they grow.
float scores_column_height(const Canvas *canvas);
float scores_row_width(const Canvas *canvas);
float stats_row_height(const Canvas *canvas, float width);

// The final score, large.
void draw_final_score(Canvas *canvas, Box box);

// The versus players and what wins the round, in a bar or a column.
void draw_players(Canvas *canvas, Box box, bool column);

// The rounds that each has won, large.
void draw_match_score(Canvas *canvas, Box box);

void draw_trophy(Canvas *canvas, Vec at, float size);

// A snake's meter as a bar that fills the box, if the game has one.
void draw_meter(Canvas *canvas, int snake, Box box);

int hint_rows(const Canvas *canvas, float width);

// Centres as many rows of hints as the box holds.
void draw_hints(Canvas *canvas, Box box);

void draw_timeline(Canvas *canvas, Box box);
void draw_countdown(Canvas *canvas, Vec at);

// How far along the timeline the pointer is, given the box of the timeline's target.
float timeline_part(const Canvas *canvas, Box target);
