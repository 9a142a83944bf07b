// A game on show, be it played, replayed or behind the title: when its ticks
// fall due, and what has just happened in it.
#pragma once

#include "app/view.h"

// A speed is a power of two: 0 is normal, 1 is double and -1 is half.
enum { SLOWEST_SPEED = -2, FASTEST_SPEED = 8 };

typedef struct {
    bool running;
    int speed;
    Time last_tick, next_tick, interval;
    int batch; // ticks to a beat, when they would come faster than frames

    uint64_t *serial; // shared by all stages
    Happening happenings[MAX_HAPPENINGS];
    int happening_count;
    int scores[MAX_SNAKES];
} Stage;

// Stops the stage and forgets what happened, for a new game or a jump in time.
void stage_reset(Stage *stage, const Game *game);

// Runs from `first_tick` on.
void stage_start(Stage *stage, Time first_tick);

// How many ticks to play now. It never hurries to make up for lost time.
int stage_take_ticks(Stage *stage, Time now);

// Call after each tick.
void stage_ticked(Stage *stage, const Game *game, Time now);

void stage_announce(Stage *stage, HappeningKind kind, const Game *game, int snake, Time now);

Time stage_next_wake(const Stage *stage);

void stage_show(const Stage *stage, const Game *game, Time now, BoardView *board);
