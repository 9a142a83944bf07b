// A backup's settings, laid under the player's own.
#pragma once

#include "app/shell/shell.h"
#include "formats/backup.h"

// Takes only those that the player has not changed here, and favourites into free places. Returns
// how many changed.
int merge_settings(App *app, const Backup *backup);
