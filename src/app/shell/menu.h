// Runs the top screen: its focus, and the keys that every screen shares.
#pragma once

#include "app/shell/shell.h"

// Builds app->ui.view.
void menu_build(App *app);

// Takes a key, or the use of an item.
void menu_input(App *app, const Input *input);
