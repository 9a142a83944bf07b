#include "engine/rules.h"

#include "base/memory.h"
#include "engine/random.h"
#include "engine/starts.h"
#include "engine/versions.h"

static int or_default(int value, int fallback) {
    return value ? value : fallback;
}

static bool outside(int value, int low, int high) {
    return value < low || value > high;
}

bool rules_check(const Rules *rules, Error *error) {
    if (!version_describes(rules->version, rules))
        return fail(error, "version %d of the rules does not have this mode and these twists",
                    rules->version);
    if (outside(rules->width, MIN_SIDE, MAX_SIDE) || outside(rules->height, MIN_SIDE, MAX_SIDE))
        return fail(error, "a board has 4 to 256 cells a side");
    if (outside(rules->tick_ms, MIN_TICK_MS, MAX_TICK_MS))
        return fail(error, "a tick lasts 10 to 2000 ms");
    if (outside(rules->foods, 1, MAX_FOODS))
        return fail(error, "a board holds 1 to 64 foods");
    if (outside(rules->snakes, 1, MAX_SNAKES))
        return fail(error, "a board holds 1 to 4 snakes");
    for (int id = 0; id < TWIST_COUNT && rules->snakes > 1; id++)
        if (twists_any(rules->twists & TWIST_BIT(id), TRAIT_SOLO_ONLY))
            return fail(error, "the %s twist is for one snake only", twist_label(id));
    if (rules->has_level && rules->level.start_count < rules->snakes)
        return fail(error, "the level has too few starts: it needs one for each snake");
    if (!rules->has_level && !starts_fit(rules))
        return fail(error, "the board is too small for this many snakes: make it wider");
    return true;
}

void rules_settle(Rules *rules) {
    const Mode *mode = mode_get(rules->mode);
    if (rules->has_level) {
        rules->width = rules->level.width;
        rules->height = rules->level.height;
        if (rules->level.wrap)
            rules->twists |= TWIST_BIT(TWIST_WRAP);
    }
    rules->width = or_default(rules->width, mode->width);
    rules->height = or_default(rules->height, mode->height);
    rules->tick_ms = or_default(rules->tick_ms, mode->tick_ms);
    rules->foods = or_default(rules->foods, 1);
    rules->snakes = or_default(rules->snakes, 1);
    rules->twists |= mode->twists;
    rules->version = or_default(rules->version, version_for_rules(rules));
}

// Any one twist of a set, each as likely as any other.
static TwistSet draw_twist(TwistSet set, uint64_t key, uint32_t draw) {
    int ids[TWIST_COUNT], count = 0;
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(set, id))
            ids[count++] = id;
    return count ? TWIST_BIT(ids[random_below(key, draw, (uint32_t)count)]) : 0;
}

uint32_t rules_daily(Rules *rules, Date date, int version) {
    // Frozen. Each fits an 80x24 terminal.
    static const Point sizes[] = {{16, 12}, {17, 15}, {20, 16}, {24, 18}, {28, 20}};
    uint64_t key = random_key(date, STREAM_DAILY, 0);
    Point size = sizes[random_below(key, 0, COUNT_OF(sizes))];
    *rules = (Rules){.width = size.x,
                     .height = size.y,
                     .daily = date,
                     .version = or_default(version, version_for_day(date))};
    for (uint32_t draw = 1; draw <= 2; draw++)
        rules->twists |= draw_twist(rules_version(rules->version)->daily_twists, key, draw);
    rules_settle(rules);
    return random_below(key, 3, UINT32_MAX);
}

const char *seat_name(Seat seat) {
    static const char *const names[] = {"human", "easy", "medium", "hard", "autopilot", "bot"};
    return names[seat];
}
