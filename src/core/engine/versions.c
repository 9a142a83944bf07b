#include "engine/versions.h"

#include "engine/dead_ends.h"

#include <assert.h>

#define FIRST_TWISTS(count) ((TwistSet)((UINT64_C(1) << (count)) - 1))

// Daily games are solo and ranked, which leaves these out.
#define ZEN TWIST_BIT(TWIST_ZEN)
#define VERSUS (TWIST_BIT(TWIST_DUEL) | TWIST_BIT(TWIST_FEAST) | TWIST_BIT(TWIST_CLOSING))

static const RulesVersion versions[NEWEST_RULES + 1] = {
    [1] = {.mode_count = 6,
           .twist_count = 11,
           .round_ticks = 10000,
           .daily_twists = FIRST_TWISTS(11) & ~ZEN},
    [2] = {.mode_count = 7,
           .twist_count = 27,
           .round_ticks = 10000,
           .has_goals = true,
           .has_level_rules = true,
           .avoids_dead_ends = true,
           .hashes_everything = true,
           .daily_from = 20270201,
           .daily_twists = FIRST_TWISTS(27) & ~ZEN & ~VERSUS},
};

const RulesVersion *rules_version(int version) {
    assert(version >= 1 && version <= NEWEST_RULES);
    return &versions[version];
}

bool version_describes(int version, const Rules *rules) {
    const RulesVersion *row = rules_version(version);
    return (int)rules->mode < row->mode_count &&
           !(rules->twists & ~FIRST_TWISTS(row->twist_count)) && (row->has_goals || !rules->goal) &&
           (row->has_level_rules || !rules->has_level || !level_has_rules(&rules->level));
}

static bool plays_as_the_newest(int version, const Rules *rules) {
    return version_describes(version, rules) &&
           (rules_version(version)->avoids_dead_ends || !rules_have_dead_ends(rules));
}

int version_for_rules(const Rules *rules) {
    int version = 1;
    while (version < NEWEST_RULES && !plays_as_the_newest(version, rules))
        version++;
    return version;
}

int version_for_day(Date date) {
    int version = NEWEST_RULES;
    while (date < rules_version(version)->daily_from)
        version--;
    return version;
}
