// The built-in levels, from the easiest.
#pragma once

#include "engine/level.h"

int campaign_count(void);
void campaign_level(Level *level, int index);

// The index of the level with this name (in any case, with '-' for a space) or
// this number (from 1), or -1.
int campaign_find(const char *name);
