// Words and figures that several screens share. Strings last as long as the view.
#pragma once

#include "app/shell/shell.h"

// A kind of seat, and the one in which a snake is.
const char *seat_label(Seat seat);
const char *seat_title(Ui *ui, const Seat seats[], int snake);

// What a person steers with, where several play.
const char *controls_name(App *app, Ui *ui, int person);

// Why a solo game ended, as a sentence about `subject`, or with NULL about the player.
const char *ending_text(Ui *ui, const char *subject, Status status, Cause cause, bool had_goal);

// "1:05" or "2:01:05".
const char *duration_text(Ui *ui, int64_t ms);
const char *date_text(Ui *ui, Date date);

// The date where the player is.
const char *day_text(App *app, Ui *ui, int64_t unix_time);

const char *number_text(Ui *ui, int64_t number);

const char *foods_text(Ui *ui, int count);
const char *days_text(Ui *ui, int count);

// One sentence after another. The first may be empty.
const char *then_text(Ui *ui, const char *first, const char *second);

// "best 12", or nothing for NULL.
const char *best_text(Ui *ui, const Score *best);

bool score_is_versus(const Score *score);

// The rules that a game was played under.
const char *table_text(Ui *ui, const Score *score);

// The same for one game: it also says if that was assisted or another player's.
const char *game_text(Ui *ui, const Score *score);
