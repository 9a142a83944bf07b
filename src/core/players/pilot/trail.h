// A trail is a snake's body laid over the lanes. This has the rule for which moves are safe from
// it. A body that has made only such moves is "in lane", and can always go on to fill the board.
#pragma once

#include "players/pilot/lanes.h"

typedef struct {
    const Lanes *lanes;
    Sense sense;
    // For each mark, the number of the last body cell to touch it, counting from 1 at the tail.
    // So once the tail has left n cells, a mark is still touched if its stamp is above n.
    int32_t *stamps;
    int length;
    int strays; // cells that the tail must leave before the whole body is in lane
    Cell head;
    Cell neck; // or CELL_NONE
} Trail;

void trail_init(Trail *trail, const Lanes *lanes);
void trail_release(Trail *trail);
void trail_copy(Trail *trail, const Trail *from);

// Lays a body, which is given from its tail.
void trail_lay(Trail *trail, Sense sense, const Cell *body, int length);

// The same, in the sense that leaves fewer strays.
void trail_fit(Trail *trail, const Cell *body, int length);

// Adds a cell at the head.
void trail_extend(Trail *trail, Cell cell);

// Keeps every route off a cell.
void trail_forbid(Trail *trail, Cell cell);

// A trail as it will be on a later tick, when its tail has moved on and its head has taken a route.
typedef struct {
    const Trail *trail;
    int shed;              // cells that the tail has left
    const uint64_t *route; // a bit for each mark that the route touches, or NULL
} Moment;

static inline bool is_touched(Moment moment, LaneMark mark) {
    bool by_route = moment.route && (moment.route[(uint32_t)mark / 64] >> (mark & 63) & 1);
    return by_route | (moment.trail->stamps[mark] > moment.shed);
}

// Which moves a route may make: the safe exits, or any that miss the body.
typedef enum { DRIVE_IN_LANE, DRIVE_FREELY } Drive;

static inline int move_count(Drive drive) {
    return drive == DRIVE_FREELY ? DIR_NONE : 2;
}

// Where one of the moves from a cell leads, or CELL_NONE.
static inline Cell move_target(const Trail *trail, Drive drive, Cell from, int move) {
    if (drive == DRIVE_FREELY)
        return board_next(trail->lanes->board, from, (Direction)move);
    return trail->lanes->at[from].exits[trail->sense][move].to;
}

// The safety rule. An exit must lead to an empty cell, and to a block or corner
// that the body does not touch, unless it touches that of the other exit too.
static inline bool move_is_open(Moment moment, Drive drive, Cell from, int move, Cell to) {
    const Lane *lanes = moment.trail->lanes->at;
    bool is_empty = !is_touched(moment, lanes[to].place);
    if (drive == DRIVE_FREELY)
        return is_empty;
    const Exit *exits = lanes[from].exits[moment.trail->sense];
    bool is_new = !is_touched(moment, exits[move].gate);
    bool is_decided = is_touched(moment, exits[!move].gate);
    return is_empty & (is_new | is_decided);
}
