// The level editor: several screens that work on one draft.
#pragma once

#include "app/shell/shell.h"

// `level` is NULL for a new one, and `key` is NULL unless it has a file.
void editor_open(App *app, const Level *level, const char *key);
