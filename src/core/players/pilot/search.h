// Finds routes from a trail: forward one tick at a time, keeping the most compact
// way of being on each cell at each tick. No route enters a cell twice.
#pragma once

#include "players/pilot/trail.h"

typedef struct Search Search;

enum { MAX_ARRIVALS = 40 };

typedef struct {
    Drive drive;
    Cell food;    // to head for, though any food will do; or CELL_NONE just to keep going
    int ticks;    // with food: how long to look on after the first arrival; without: in all
    int arrivals; // how many routes are wanted
    int effort;   // the most steps that it may try
} Quest;

Search *search_create(const Lanes *lanes);
void search_destroy(Search *search);

// The effort that takes about as long on this board as it would on any other.
int search_full_effort(const Search *search);

// Returns how many routes it found. They are numbered from the shortest.
int search_run(Search *search, const Trail *trail, Quest quest);

// Writes the cells of a route and returns how many there are.
int search_route(const Search *search, int arrival, Cell *cells);
