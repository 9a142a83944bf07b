// config.ini, which belongs to the player: saving changes one value and nothing else.
#pragma once

#include "app/settings.h"

enum { MAX_CONFIG_BYTES = 256 * 1024 };

// Reads the file over the defaults. Bad lines are skipped, and described in
// `problems`, whose text is otherwise empty. A missing file is no problem.
Settings config_load(const char *path, Error *problems);

// Refuses if the file cannot be read, or is from a newer version.
bool config_save(const char *path, const char *key, const char *value, Error *error);
