#include "engine/versions.h"

#include <assert.h>

#define FIRST_TWISTS(count) ((TwistSet)((UINT64_C(1) << (count)) - 1))

// Zen is left out of daily games, because they are ranked.
static const RulesVersion versions[NEWEST_RULES + 1] = {
    [1] = {.mode_count = 6,
           .twist_count = 11,
           .round_ticks = 10000,
           .daily_twists = FIRST_TWISTS(11) & ~TWIST_BIT(TWIST_ZEN)},
};

const RulesVersion *rules_version(int version) {
    assert(version >= 1 && version <= NEWEST_RULES);
    return &versions[version];
}

bool version_describes(int version, const Rules *rules) {
    const RulesVersion *row = rules_version(version);
    return (int)rules->mode < row->mode_count && !(rules->twists & ~FIRST_TWISTS(row->twist_count));
}

int version_for_rules(const Rules *rules) {
    int version = 1;
    while (version < NEWEST_RULES && !version_describes(version, rules))
        version++;
    return version;
}

int version_for_day(Date date) {
    int version = NEWEST_RULES;
    while (date < rules_version(version)->daily_from)
        version--;
    return version;
}
