// Judges a route by its length and by how it leaves the snake placed for the
// next food, which may land on any free cell.
#pragma once

#include "players/pilot/trail.h"

typedef struct {
    Trail trail;
    bool *reached;
    Cell *queue;
} Outlook;

void outlook_init(Outlook *outlook, const Lanes *lanes);
void outlook_release(Outlook *outlook);

// The cost of a route that ends by eating: its ticks plus twice the mean distance
// from there to a free cell, all times the number of those. It stops counting at `bound`.
int64_t outlook_cost(Outlook *outlook, const Trail *from, Drive drive, const Cell *route, int ticks,
                     int64_t bound);
