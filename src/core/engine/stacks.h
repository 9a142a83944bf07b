// Cells that hold several segments. A board has stacks only under a twist with TRAIT_OVERLAPS,
// and on any other a Tile's `snake` says all.
#pragma once

#include "engine/board.h"

// A segment is solid unless it has one of these. A head never has any.
enum {
    FORM_SOLID = 0,
    FORM_HOLE = 1 << 0,  // shown as PIECE_HOLE
    FORM_FAINT = 1 << 1, // shown as PIECE_FAINT
};

// 0 for up and down, 1 for left and right.
static inline int axis_of(Direction direction) {
    return (int)direction & 1;
}

// How many segments each snake has on one cell.
typedef struct Stack {
    uint16_t all[MAX_SNAKES];
    uint16_t solid[MAX_SNAKES][2]; // by the axis along which they came in
} Stack;

// What keeping them adds to the effort of a tick.
enum { STACKS_EFFORT = 60 };

// Counts a segment onto its cell with a `change` of 1, or off it with -1.
void stack_count(Board *board, Cell cell, int snake, int form, int axis, int change);

// How many of a snake's segments on a cell would stop a head that enters with this heading, or
// are solid at all for DIR_NONE. It works on any board.
int stack_solids(const Board *board, Cell cell, int snake, Direction heading);
