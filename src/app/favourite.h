// A favourite game as the text of one setting: the custom game's own settings, without their
// prefix, as in "mode=classic size=9x9 twists=wrap,dark". An empty place is "none".
#pragma once

#include "app/settings.h"

// Any longer text would not fit on a line of the settings file.
enum { LONGEST_FAVOURITE = 180 };

// Bad text changes nothing.
bool favourite_read(CustomGame *game, const char *text, Error *error);
void favourite_write(const CustomGame *game, char out[SETTING_TEXT_SIZE]);
