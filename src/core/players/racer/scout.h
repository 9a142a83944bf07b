// Finds routes over a chart. It goes forward a tick at a time, and keeps one route to each cell on
// each tick: the one that stays closest to walls and bodies, which leaves the rest in one piece.
#pragma once

#include "players/racer/chart.h"
#include "players/racer/route.h"

typedef struct Scout Scout;

enum { MAX_FINDS = 24, MAX_WIDTH = 1024 };

typedef struct {
    unsigned first_moves; // the headings that a route may start with
    int ticks;            // the most that a route takes
    int width;            // the most routes that are kept on one tick, up to MAX_WIDTH
    int errands;          // how many routes to wanted spots to find; 0 only to stay alive
    int slack;            // it allows for this many foods that nobody can foresee
    bool is_direct;       // only the shortest way to each cell counts, so no route waits
    bool dares;           // it may take what is shunned, and a random warp counts as a find
    Direction favourite;  // ties go to this heading, and then clockwise
    // If not NULL: the tick from which another head could hold each cell. Routes keep out of those
    // that are claimed by `claims_until`. Both count from `elapsed` ticks before the chart.
    const int32_t *claims;
    int claims_until, elapsed;
} Mission;

Scout *scout_create(const Board *board);
void scout_destroy(Scout *scout);

// Returns how many routes it found, numbered from the shortest. To stay alive it finds at most
// one, the longest that it can.
int scout_run(Scout *scout, const Chart *chart, Mission mission);

// How much work the latest run was.
int scout_nodes(const Scout *scout);

// The end of a route that it found. The cell is CELL_ANYWHERE for a random warp.
Pose scout_end(const Scout *scout, int find);

// Adds the moves of that route to another.
void scout_append(const Scout *scout, int find, Route *route);
