// Words and figures that several screens share. Strings last as long as the view.
#pragma once

#include "app/state.h"

const char *seat_title(Ui *ui, const Seat seats[], int snake);

// What a person steers with, where several play.
const char *controls_name(const App *app, Ui *ui, int person);

// Why a solo game ended, as a sentence about whoever was in the seat.
const char *ending_text(Ui *ui, Seat seat, Status status, Cause cause, bool had_goal);

// "1:05" or "2:01:05".
const char *duration_text(Ui *ui, int64_t ms);
const char *day_text(Ui *ui, int64_t unix_time);
const char *number_text(Ui *ui, int64_t number);

// "1 food", "2 foods".
const char *count_text(Ui *ui, int64_t count, const char *noun);

// "best 12", or nothing for -1.
const char *best_text(Ui *ui, int points);

// The rules that a game was played under.
const char *table_text(Ui *ui, const Score *score);
