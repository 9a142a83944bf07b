// What the screens that make up a custom game share.
#pragma once

#include "app/screens/screens.h"

// Whether the game is being made for a match.
bool custom_is_versus(const App *app);

// A twist or a mode may be only for versus, or never for it.
bool twist_suits(int twist, bool is_versus);
bool mode_suits(int mode, bool is_versus);

// Not settled, and without what does not suit.
Rules rules_of_custom(App *app, const CustomGame *game, bool is_versus);

// Makes this the custom game, and saves it.
void custom_set(App *app, CustomGame game);
// Plays it, or gives it to the room that it was made for.
void custom_start(App *app);
const char *custom_start_label(const App *app);

// "wrap, dark", "5 twists" or "no twists".
const char *twists_text(Ui *ui, TwistSet twists);

// A picture for each favourite.
void favourite_buttons(App *app, Ui *ui);

// Gives the last item an action that saves the custom game, unless it is a favourite already.
void favourite_action(App *app, Ui *ui);
