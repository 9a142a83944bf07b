// What the screens call those who sit in a versus match, and their keys.
#pragma once

#include "app/shell/shell.h"

// A strength, or another kind of seat.
const char *seat_label(Seat seat);

// A seat's one name, which depends only on its kind and its place. The people of a game that is
// not `own`, but came from a link or a file, have numbers only.
const char *seat_title(App *app, Ui *ui, Seat seat, int snake, bool is_own);

// The name that the settings hold for a person in that place, which may be empty.
char *person_name(App *app, int snake);
const char *person_name_setting(int snake);

// The four letters of a person who does not have the arrows.
const char *letters_name(App *app, Ui *ui, int person);

// What the person in a seat steers with.
const char *controls_name(App *app, Ui *ui, const Rules *rules, const Seat seats[], int snake);
