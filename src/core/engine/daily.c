// The rules and seed of each day's game.
#include "base/memory.h"
#include "engine/random.h"
#include "engine/versions.h"

// Any one twist of a set, each as likely as any other.
static TwistSet draw_twist(TwistSet set, uint64_t key, uint32_t draw) {
    int ids[TWIST_COUNT], count = 0;
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(set, id))
            ids[count++] = id;
    return count ? TWIST_BIT(ids[random_below(key, draw, (uint32_t)count)]) : 0;
}

static TwistSet draw_twists(int version, uint64_t key) {
    TwistSet all = rules_version(version)->daily_twists, first = draw_twist(all, key, 1);
    return first | draw_twist(all & ~twists_refused_by(first), key, 2);
}

uint32_t rules_daily(Rules *rules, Date date, int version) {
    // Frozen. Each fits an 80x24 terminal.
    static const Point sizes[] = {{16, 12}, {17, 15}, {20, 16}, {24, 18}, {28, 20}};
    uint64_t key = random_key(date, STREAM_DAILY, 0);
    Point size = sizes[random_below(key, 0, COUNT_OF(sizes))];
    *rules = (Rules){.width = size.x, .height = size.y, .daily = date};
    rules->twists =
        draw_twists(version ? MIN(version, version_for_day(date)) : version_for_day(date), key);
    // On a day when an older version draws the same, it is that version's game.
    for (rules->version = 1; draw_twists(rules->version, key) != rules->twists;)
        rules->version++;
    rules_settle(rules);
    return random_below(key, 3, UINT32_MAX);
}
