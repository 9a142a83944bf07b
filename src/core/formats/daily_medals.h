// The scores that earn a daily game's medals. They follow from the day's rules alone, so they are
// the same for everyone. Changing them would change medals that have been won.
#pragma once

#include "formats/medals.h"

int daily_target(const Rules *rules, Medal medal);
Medal daily_medal(const Rules *rules, int points);
