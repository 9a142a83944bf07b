// What each cell would do to one snake's head, and when. It is drawn from the rows of the pieces'
// table, so that the searches need know nothing of pieces. With a twin, a cell also stands for
// whatever the twin would meet.
#pragma once

#include "players/pose.h"

// Sets of headings have a side_bit() for each.
enum { ANY_HEADING = 15 };

static inline uint8_t headings_reversed(unsigned headings) {
    return (uint8_t)((headings << 2 | headings >> 2) & ANY_HEADING);
}

typedef struct {
    int32_t shut_from, shut_until; // a threat forbids entering on these ticks and those between
    int32_t ground_until;          // the last tick on which the next three apply
    uint8_t ground_bars;           // the headings that the ground stops
    uint8_t steers;                // the headings that it leaves a head, or 0 for any
    bool locks;                    // it allows no turn
    uint8_t item_bars;             // the headings that the item stops
    uint8_t wanted;                // the headings with which entering is a step toward a meal
    bool feeds;                    // the snake grows
    bool upsets;                   // taking the item changes the board, so this chart stops there
    bool is_shunned;
    uint8_t trip_reach; // of the piece that it `trips`
    int32_t trips;      // the cell of a piece that a head here would set off, plus one; or 0
} Spot;

typedef struct {
    const Game *game; // from a rehearsal
    const Snake *snake;
    int32_t *opens[2]; // by axis_of() a heading: the first tick on which a head may enter each cell
    Spot *spots;
    int length;  // of the snake, once it has grown
    int settles; // the tick by which its present body has gone, and all that it leaves behind
    int doom;    // the tick of a blast that its body cannot get clear of, or NEVER
} Chart;

void chart_init(Chart *chart, const Board *board);
void chart_release(Chart *chart);

// Draws a rehearsed game. The other snakes come from the `real` one, less the cells that their
// tails will have left by then. No spot is `wanted` yet: see errands.h.
void chart_draw(Chart *chart, const Game *game, const Game *real, int snake);

// Whether a head may enter a cell, if its snake has `grown` by so much on the way there.
static inline bool chart_admits(const Chart *chart, Pose to, int grown) {
    const Spot *spot = &chart->spots[to.cell];
    int opens = chart->opens[axis_of(to.heading)][to.cell];
    unsigned bars = spot->item_bars | (to.tick <= spot->ground_until ? spot->ground_bars : 0U);
    return (opens == 0 || opens + grown <= to.tick) && !(bars & side_bit(to.heading)) &&
           (to.tick < spot->shut_from || to.tick > spot->shut_until);
}

// The headings with which a head may leave its cell.
static inline unsigned chart_exits(const Chart *chart, Pose at) {
    const Spot *spot = &chart->spots[at.cell];
    if (spot->locks && at.tick <= spot->ground_until)
        return spot->steers ? spot->steers : side_bit(at.heading);
    return ANY_HEADING & ~side_bit(opposite(at.heading));
}
