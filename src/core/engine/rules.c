#include "engine/rules.h"

#include "base/memory.h"
#include "engine/random.h"
#include "engine/starts.h"

static int or_default(int value, int fallback) {
    return value ? value : fallback;
}

static bool outside(int value, int low, int high) {
    return value < low || value > high;
}

static const char *find_problem(const Rules *rules) {
    if (outside(rules->width, MIN_SIDE, MAX_SIDE) || outside(rules->height, MIN_SIDE, MAX_SIDE))
        return "a board has 4 to 256 cells a side";
    if (outside(rules->tick_ms, MIN_TICK_MS, MAX_TICK_MS))
        return "a tick lasts 10 to 2000 ms";
    if (outside(rules->foods, 1, MAX_FOODS))
        return "a board holds 1 to 64 foods";
    if (outside(rules->snakes, 1, MAX_SNAKES))
        return "a board holds 1 to 4 snakes";
    if (rules->snakes > 1 && twists_have(rules->twists, TWIST_ZEN))
        return "the zen twist is for one snake only";
    if (rules->has_level && rules->level.start_count < rules->snakes)
        return "the level has too few starts: it needs one for each snake";
    if (!rules->has_level && !starts_fit(rules))
        return "the board is too small for this many snakes: make it wider";
    return NULL;
}

const char *rules_settle(Rules *rules) {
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
    return find_problem(rules);
}

uint32_t rules_daily(Rules *rules, Date date) {
    // Both lists are part of the rules version. Every size fits an 80x24
    // terminal, and zen is left out because a daily game is ranked.
    static const Point sizes[] = {{16, 12}, {17, 15}, {20, 16}, {24, 18}, {28, 20}};
    static const TwistId twists[] = {TWIST_WRAP, TWIST_FASTER, TWIST_BLOCKS, TWIST_PORTALS,
                                     TWIST_FLIP, TWIST_WINGS,  TWIST_POISON, TWIST_STATUES,
                                     TWIST_DARK, TWIST_BONUS};
    uint64_t key = random_key(date, STREAM_DAILY, 0);
    Point size = sizes[random_below(key, 0, COUNT_OF(sizes))];
    *rules = (Rules){.width = size.x, .height = size.y, .daily = date};
    for (uint32_t draw = 1; draw <= 2; draw++)
        rules->twists |= TWIST_BIT(twists[random_below(key, draw, COUNT_OF(twists))]);
    rules_settle(rules);
    return random_below(key, 3, UINT32_MAX);
}

const char *seat_name(Seat seat) {
    static const char *const names[] = {"human", "easy", "medium", "hard", "autopilot", "bot"};
    return names[seat];
}
