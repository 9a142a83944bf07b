// The screens of a room. `room_screen` lies under the others for as long as the player is in it.
#pragma once

#include "app/screens/screens.h"
#include "app/services/online/online.h"

extern const Screen room_screen, room_rules_screen, room_round_screen;

void room_open(App *app, const RoomEntry *entry);
void room_open_from_options(App *app, const AppOptions *options);
void room_open_quick(App *app);

// Joins by a link or a code, in place of whatever is open, or else says what is wrong with it.
void room_open_pasted(App *app, const char *text);

// Gives up the seat, and closes the room's screens.
void room_close(App *app);

// Each screen's `advance`: opens the screen that suits how the room stands.
Time room_follow(App *app);

// Asks before leaving or quitting a match. The game goes on behind the question.
void room_ask_to_leave(App *app, Key key, bool quits);

// What a seat is called on every screen.
const char *room_seat_name(App *app, Ui *ui, const RoomSeat *seat, int index);

// Declares the button that says that one is ready, or takes that back.
void ready_button(App *app, Ui *ui);

// Who or what the room is waiting for.
const char *waiting_text(App *app, Ui *ui);

// A sentence if the connection is bad, and otherwise empty.
const char *connection_text(App *app, Ui *ui);

// Declares a row for each seat, and the host's choice of how many there are.
void room_seat_rows(App *app, Ui *ui);

// What wins a round, and the match.
const char *room_aim_text(Ui *ui, const Rules *rules);

// Declares the button that leads to the rules.
void room_rules_button(App *app, Ui *ui);

// The rules with which a room begins, for some number of snakes. Not settled.
Rules room_usual_rules(App *app, int snakes);

// Asks the room for these rules, unless it could not play them: then a notice says why.
bool room_use_rules(App *app, Rules rules);
