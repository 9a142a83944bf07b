// The level files that the player can reach, and the campaign.
#pragma once

#include "app/shell/shell.h"

// Asked for again on each visit, and after level_list_changed(). Valid until the next reply.
const LevelEntry *level_list(App *app, int *count);
void level_list_changed(App *app);

// Whether a level is certainly neither in the campaign nor in any file.
bool level_list_lacks(App *app, const Level *level);

// Saves a level as a new one of the player's own, and says so.
void level_list_add(App *app, const Level *level);
