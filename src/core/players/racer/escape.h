// Asks whether a snake could stay alive after some moves. It rehearses them, and then looks for a
// "way on": a route from there that lasts until the present body has gone.
#pragma once

#include "players/racer/rehearsal.h"
#include "players/racer/scout.h"

// Stands for a number of ticks that is as many as the player cares about.
enum { LONG_ENOUGH = NEVER };

typedef struct {
    int foresight; // the most ticks to look ahead
    Rehearsal rehearsal;
    Rehearsed result; // of the latest rehearsal
    Chart chart;      // of how it ended
    Scout *scout;
    int effort; // spent, in nodes searched, since the caller last set it to 0
} Escape;

void escape_init(Escape *escape, const Game *game, int snake, int foresight);
void escape_release(Escape *escape);

// Returns for how many ticks the snake could live if it began with a route, or LONG_ENOUGH. The
// route is cut where the rehearsal stopped, and the way on is added to it.
int escape_after(Escape *escape, const Game *game, Route *route, uint32_t guess);

// The same for the latest route again, keeping out of the cells that other heads could claim
// within so many ticks.
int escape_past_claims(Escape *escape, const int32_t *claims, int ticks);

// Whether the latest route, with the way on that was added to it, has a second way on as well. The
// two share no free cell near the head, so nothing that lands there can block both.
bool escape_has_spare(Escape *escape, const Route *route);

// The headings that the next tick would let a snake keep or take.
unsigned legal_moves(const Game *game, int snake);
