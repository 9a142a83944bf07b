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

    uint64_t *serial; // of the latest happening; all of an app's pacers share it
    Happening happenings[MAX_HAPPENINGS];
    int happening_count;
    int scores[MAX_SNAKES];
} Pacer;

// Stops the pacer and forgets what happened, for a new game or a jump in time.
void pacer_reset(Pacer *pacer, const Game *game);

// Runs from `first_tick` on.
void pacer_start(Pacer *pacer, Time first_tick);

// How many ticks to play now. It never hurries to make up for lost time.
int pacer_take_ticks(Pacer *pacer, Time now);

// Call after each tick.
void pacer_ticked(Pacer *pacer, const Game *game, Time now);

// The two halves of what that announces, for a game whose deaths are known later than its moves.
void pacer_announce_moves(Pacer *pacer, const Game *game, Time now);
void pacer_announce_fates(Pacer *pacer, const Game *game, Time now);

void pacer_announce(Pacer *pacer, HappeningKind kind, const Game *game, int snake, Time now);

Time pacer_next_wake(const Pacer *pacer);

void pacer_show(const Pacer *pacer, const Game *game, Time now, BoardView *board);
