// Everything that, with a seed and the turns, decides a game.
#pragma once

#include "base/text.h"
#include "engine/modes.h"

enum { MAX_FOODS = 64, MIN_TICK_MS = 10, MAX_TICK_MS = 2000, MAX_GOAL = MAX_CELLS };

// No snake can eat so many, so with this goal only a full board wins.
enum { GOAL_WHOLE_BOARD = MAX_GOAL };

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
    return rules->goal || !rules->has_level ? rules->goal : level_goal(&rules->level);
}

// The time to outlast, or 0. A goal or a second snake sets a level's own aside.
static inline int rules_survive_ms(const Rules *rules) {
    return rules->has_level && !rules->goal && rules->snakes == 1 ? rules->level.survive_ms : 0;
}

// Whether settled rules are a level's race against its own rivals, which one round decides.
static inline bool rules_have_rivals(const Rules *rules) {
    return rules->has_level && rules->snakes > 1 && rules->snakes == 1 + rules->level.rival_count;
}

// Versus with rounds to count.
static inline bool rules_are_a_match(const Rules *rules) {
    return rules->snakes > 1 && !rules_have_rivals(rules);
}

// Who steers a snake unless someone says otherwise: a person, or the level's rival.
static inline Seat rules_seat(const Rules *rules, int snake) {
    return snake > 0 && snake < rules->snakes && rules_have_rivals(rules)
               ? rules->level.rivals[snake - 1]
               : SEAT_HUMAN;
}

// For a game with chosen seats, before it is settled. Unless those after the first are the
// level's own rivals, it drops these, and the game is a match like any other.
void rules_fit_seats(Rules *rules, const Seat seats[]);

// Whether settled rules are a level's own, in the classic mode with nothing changed.
bool rules_are_the_levels(const Rules *rules);

// Whether settled rules can be played.
bool rules_check(const Rules *rules, Error *error);

// Sets the settled rules of a day's daily game and returns its seed. `version` is 0 for the
// one that the day has, or else a replay's own. The rules get the oldest version that gives
// the same game.
uint32_t rules_daily(Rules *rules, Date date, int version);
