// Proves that a body which is out of lane can get into lane. A way in is a route
// that keeps to the lanes until the tail has left the last stray cell. It must
// not eat, because the food that came next could be anywhere.
#pragma once

#include "players/pilot/search.h"
#include "players/plan.h"

typedef struct {
    Search *search;
    Trail trail;
    Plan tried[2];
    Plan secured[2]; // by the latest merge_secure() that succeeded
} Merge;

enum { MAX_FORCED = 4, UNPROVEN = -1 };

void merge_init(Merge *merge, const Lanes *lanes);
void merge_release(Merge *merge);

// Whether a body, given from its tail, is all in lane.
bool merge_is_done(Merge *merge, const Cell *body, int length);

// Proves a body safe that has just eaten the only food, wherever the next one
// lands, by finding two ways in that share no free cell. If it first has moves
// with no choice, they are added to `body`. Returns how many, or UNPROVEN.
int merge_secure(Merge *merge, Cell *body, int length);

// Once the snake has made those moves: a way that the food has left clear.
const Plan *merge_secured_way(const Merge *merge);

// A way in, past the food that is on the board, for a body in any state. NULL if none is found.
const Plan *merge_find_way(Merge *merge, const Game *game, const Cell *body, int length);
