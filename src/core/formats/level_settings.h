// The "key: value" lines that came with version 2 of our level format.
#pragma once

#include "base/text.h"
#include "engine/level.h"

// In the order of the file.
typedef enum {
    SETTING_TWIST,
    SETTING_SPEED,
    SETTING_FOODS,
    SETTING_SURVIVE,
    SETTING_RIVALS,
    SETTING_SEED,
    SETTING_GOLD,
    SETTING_SILVER,
    SETTING_HINT,
    SETTING_COUNT,
} LevelSetting;

const char *level_setting_name(LevelSetting setting);

// `value` is trimmed and not empty, and may be changed in place.
bool level_setting_read(Level *level, LevelSetting setting, char *value, Error *error);

// A line for each that the level has.
void level_settings_write(Text *text, const Level *level);
