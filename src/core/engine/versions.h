// What each version of the rules has, and how it behaves. A released row never changes, so
// that a replay plays for ever as it did. Code asks a row's fields, never a version's number.
#pragma once

#include "engine/rules.h"

enum { NEWEST_RULES = 2 };

typedef struct {
    int mode_count, twist_count; // it has the ids below these
    uint32_t round_ticks;        // the most that a versus round lasts
    bool has_goals;              // other than a level's
    bool has_level_rules;        // see level_has_rules()
    bool avoids_dead_ends;       // when it places food
    bool hashes_everything;      // in a result
    Date daily_from;             // the first day whose game is of this version
    TwistSet daily_twists;       // those that a daily game draws on
} RulesVersion;

// From 1 to NEWEST_RULES.
const RulesVersion *rules_version(int version);

// Whether a version has these rules' mode, goal and twists.
bool version_describes(int version, const Rules *rules);

// The oldest version that does, and under which they play as under the newest, so
// that older releases can check the game too.
int version_for_rules(const Rules *rules);

int version_for_day(Date date);
