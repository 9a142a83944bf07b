// Everything that, with a seed and the turns, decides a game.
#pragma once

#include "base/text.h"
#include "engine/modes.h"

enum { MAX_FOODS = 64, MIN_TICK_MS = 10, MAX_TICK_MS = 2000, MAX_GOAL = MAX_CELLS };

// A day in UTC as the number YYYYMMDD, or 0 for none.
typedef uint32_t Date;

// A plain value. Set what differs from the mode, then call rules_settle().
typedef struct {
    ModeId mode;
    int width, height;
    int tick_ms;
    int foods;
    int snakes;
    TwistSet twists;
    Date daily;
    int version; // of the rules: see versions.h
    int goal;    // foods to eat, in place of the level's; a table with one ranks by time
    bool has_level;
    Level level;
} Rules;

// Fills each zero field from the mode or the level, so that equal games have equal rules.
// To vary a game, change the rules as they were before this.
void rules_settle(Rules *rules);

// The foods to eat to win, or 0.
static inline int rules_goal(const Rules *rules) {
    return rules->goal || !rules->has_level ? rules->goal : rules->level.goal;
}

// Whether settled rules can be played.
bool rules_check(const Rules *rules, Error *error);

// Sets the settled rules of a day's daily game and returns its seed. `version` is 0 for the
// one that the day has, or else a replay's own. The rules get the oldest version that gives
// the same game.
uint32_t rules_daily(Rules *rules, Date date, int version);

// Who steers a snake. The engine treats them all alike.
typedef enum {
    SEAT_HUMAN,
    SEAT_EASY,
    SEAT_MEDIUM,
    SEAT_HARD,
    SEAT_AUTOPILOT,
    SEAT_BOT,
    SEAT_COUNT,
} Seat;

const char *seat_name(Seat seat);
