#include "engine/rules.h"

#include "engine/starts.h"
#include "engine/versions.h"

static int or_default(int value, int fallback) {
    return value ? value : fallback;
}

static bool outside(int value, int low, int high) {
    return value < low || value > high;
}

static bool check_twists(const Rules *rules, Error *error) {
    for (int id = 0; id < TWIST_COUNT; id++) {
        TwistSet own = rules->twists & TWIST_BIT(id);
        if (rules->snakes > 1 && twists_any(own, TRAIT_SOLO_ONLY))
            return fail(error, "the %s twist is for one snake only", twist_label(id));
        if (rules->snakes == 1 && twists_any(own, TRAIT_VERSUS_ONLY))
            return fail(error, "the %s twist is for two or more snakes", twist_label(id));
        TwistSet refused = rules->twists & twists_refused_by(own);
        for (int other = 0; refused && other < TWIST_COUNT; other++)
            if (twists_have(refused, other))
                return fail(error, "the %s and %s twists cannot go together; leave one out",
                            twist_label(id), twist_label(other));
    }
    return true;
}

bool rules_check(const Rules *rules, Error *error) {
    if (!version_describes(rules->version, rules))
        return fail(error, "version %d of the rules does not have this mode, goal and twists",
                    rules->version);
    if (outside(rules->width, MIN_SIDE, MAX_SIDE) || outside(rules->height, MIN_SIDE, MAX_SIDE))
        return fail(error, "a board has 4 to 256 cells a side");
    if (outside(rules->tick_ms, MIN_TICK_MS, MAX_TICK_MS))
        return fail(error, "a tick lasts 10 to 2000 ms");
    if (outside(rules->foods, 1, MAX_FOODS))
        return fail(error, "a board holds 1 to 64 foods");
    if (outside(rules->snakes, 1, MAX_SNAKES))
        return fail(error, "a board holds 1 to 4 snakes");
    if (outside(rules->goal, 0, MAX_GOAL))
        return fail(error, "a goal is at most %d foods", MAX_GOAL);
    if (rules->snakes == 1 && mode_get(rules->mode)->is_for_versus)
        return fail(error, "the %s mode is for two or more snakes",
                    tr(mode_get(rules->mode)->label));
    if (!check_twists(rules, error))
        return false;
    if (rules->has_level && rules->level.start_count < rules->snakes)
        return fail(error, "the level has too few starts: it needs one for each snake");
    if (rules->has_level && !level_serves_food(&rules->level) &&
        rules_goal(rules) > level_count_pieces(&rules->level, PIECE_FOOD))
        return fail(error, "the goal is more foods than the level has");
    if (!rules->has_level && !starts_fit(rules))
        return fail(error, "the board is too small for this many snakes: make it wider");
    return true;
}

void rules_settle(Rules *rules) {
    const Mode *mode = mode_get(rules->mode);
    if (rules->has_level) {
        rules->width = rules->level.width;
        rules->height = rules->level.height;
        rules->twists |= level_twists(&rules->level);
        rules->tick_ms = or_default(rules->tick_ms, rules->level.tick_ms);
        rules->foods = or_default(rules->foods, rules->level.foods);
        rules->snakes = or_default(rules->snakes, 1 + rules->level.rival_count);
    }
    rules->width = or_default(rules->width, mode->width);
    rules->height = or_default(rules->height, mode->height);
    rules->tick_ms = or_default(rules->tick_ms, mode->tick_ms);
    rules->foods = or_default(rules->foods, or_default(mode->foods, 1));
    // A level's goal comes before the mode's, and to ask for it changes nothing.
    int own_goal = rules->has_level ? level_goal(&rules->level) : 0;
    if (!own_goal)
        rules->goal = or_default(rules->goal, mode->goal);
    else if (rules->goal == own_goal)
        rules->goal = 0;
    rules->snakes = or_default(rules->snakes, 1);
    rules->twists |= mode->twists;
    if (!rules->version)
        rules->version = version_for_rules(rules);
}

void rules_fit_seats(Rules *rules, const Seat seats[]) {
    for (int i = 1; rules_have_rivals(rules) && i < rules->snakes; i++)
        if (seats[i] != rules_seat(rules, i))
            rules->level.rival_count = 0;
}

bool rules_are_the_levels(const Rules *rules) {
    const Level *level = &rules->level;
    return rules->has_level && rules->mode == MODE_CLASSIC && !rules->goal &&
           rules->twists == level_twists(level) && rules->snakes == 1 + level->rival_count &&
           rules->tick_ms == or_default(level->tick_ms, mode_get(MODE_CLASSIC)->tick_ms) &&
           rules->foods == or_default(level->foods, 1);
}

const char *seat_name(Seat seat) {
    static const char *const names[] = {"human", "easy", "medium", "hard", "autopilot", "bot"};
    return names[seat];
}
