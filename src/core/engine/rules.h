// Everything that, with a seed and the turns, decides a game.
#pragma once

#include "engine/modes.h"

// A released game keeps its outcome for ever. A change of outcome needs a new
// version, with the old behaviour kept for the replays that name the old one.
enum { RULES_VERSION = 1 };

enum { MAX_FOODS = 64, MIN_TICK_MS = 10, MAX_TICK_MS = 2000, VERSUS_TICK_LIMIT = 10000 };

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
    bool has_level;
    Level level;
} Rules;

// Fills each zero field from the mode or the level, so that equal games have
// equal rules. Returns NULL, or a sentence on why they cannot be played.
const char *rules_settle(Rules *rules);

// Sets the settled rules of a day's daily game and returns its seed.
uint32_t rules_daily(Rules *rules, Date date);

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
