// One-way lanes over an empty board, on which a snake can never shut itself in.
// docs/autopilot.md draws them and gives the argument.
//
// The even part of the board, its core, is tiled into 2x2 blocks. Each cell is
// in one block and touches one corner of it. An odd side leaves a row or column
// over, which is cut into bays: detours of two cells from a block on the edge.
#pragma once

#include "engine/board.h"

#include <stdlib.h>

// A number for each thing that a body can touch: every cell (its "place"), block and corner.
typedef int32_t LaneMark;
enum {
    MARK_ALWAYS, // always counts as touched, for an exit that needs no check
    MARK_BAY,    // stands for the block and the corner of a cell that has neither
    MARK_BORDER, // all the corners on the edge of the core, as one
    FIRST_MARK,
};

typedef struct {
    Cell to;       // or CELL_NONE
    LaneMark gate; // the block or the corner that the head reaches there
} Exit;

// The lanes can be driven either way round, but one body keeps to one.
typedef enum { ANTICLOCKWISE, CLOCKWISE, SENSE_COUNT } Sense;

typedef struct {
    int16_t x, y;
    LaneMark place; // the cell's own, except that a spare cell shares its neighbour's
    LaneMark block, corner;
    Exit exits[SENSE_COUNT][2];
} Lane;

typedef struct {
    const Board *board;
    int core_width, core_height;
    int mark_count;
    Lane *at; // for each cell
} Lanes;

void lanes_init(Lanes *lanes, const Board *board);
void lanes_release(Lanes *lanes);

// In steps, were there no lanes and no body.
static inline int lanes_distance(const Lanes *lanes, Cell a, Cell b) {
    return abs(lanes->at[a].x - lanes->at[b].x) + abs(lanes->at[a].y - lanes->at[b].y);
}
