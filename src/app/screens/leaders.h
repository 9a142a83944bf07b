// What the leaderboard's screens share.
#pragma once

#include "app/screens/screens.h"
#include "app/services/rankings.h"

// Opens the list from which another table is chosen.
void leader_tables_open(App *app);

// Declares what any list from the server has above its rows: a subtitle, which gives way to a
// sign of waiting, a way to try again, and the choice of `page`.
void enquiry_controls(App *app, Ui *ui, const Enquiry *enquiry, const char *subtitle, int *page);

// For Screen.advance, so that the sign of waiting moves.
Time enquiry_wake(App *app, const Enquiry *enquiry);
