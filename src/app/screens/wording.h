// Words and figures that several screens share. Strings last as long as the view.
#pragma once

#include "app/shell/shell.h"

// Why a solo game ended, as a sentence about `subject`, or with NULL about the player.
const char *ending_text(Ui *ui, const char *subject, Status status, const Epitaph *death,
                        bool had_goal);

// "Sly won", or nothing if it is not a finished round or the winner was not stored.
const char *winner_text(App *app, Ui *ui, const Score *round);

// "1:05" or "2:01:05".
const char *duration_text(Ui *ui, int64_t ms);
// "1:05.25".
const char *stopwatch_text(Ui *ui, int64_t ms);
// "1.25 s".
const char *seconds_text(Ui *ui, int64_t ms);

// What a game is ranked by: its points or its time.
const char *merit_text(Ui *ui, const Score *score);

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

// A level's name, which is translated if it is a stage.
const char *level_title(Ui *ui, const Level *level);

// The rules that a game was played under.
const char *table_text(Ui *ui, const Score *score);

// The same for one game: it also says if that was assisted or another player's.
const char *game_text(Ui *ui, const Score *score);

// What takes a versus round, as a sentence.
const char *round_aim_text(Ui *ui, const Rules *rules);
