// One snake. Its body is a ring, so moving and flipping cost the same at any length.
#pragma once

#include "engine/board.h"

// What a snake did on the latest tick.
enum {
    EVENT_MOVED = 1 << 0,      // the head is on a new cell
    EVENT_TAIL_MOVED = 1 << 1, // the tail left `vacated`
    EVENT_TURNED = 1 << 2,
    EVENT_ATE = 1 << 3,
    EVENT_JUMPED = 1 << 4, // through a portal or a random warp
    EVENT_FLIPPED = 1 << 5,
    EVENT_DIED = 1 << 6,
};

// A body cell, and the sides by which the body goes on. Across a wrapped edge,
// a warp or a portal, the next segment is not the cell on that side.
typedef struct {
    Cell cell;
    Direction to_head, to_tail;
} Segment;

typedef struct {
    uint16_t cell;
    uint8_t sides[2]; // indexed by `flipped` for the side toward the head
} Link;

typedef struct {
    int index;
    bool alive;
    Cause cause;
    Direction heading; // of a dead snake: toward what killed it
    int length;
    int growing; // ticks for which the tail still stays
    int score;
    int eaten; // foods
    unsigned events;
    Link vacated;

    Link *ring;
    uint32_t mask, head;
    bool flipped;
} Snake;

// Makes room for the longest snake that a board can hold.
void snake_init(Snake *snake, int index, const Board *board);
void snake_release(Snake *snake);

// Starts afresh, with up to `length` cells behind the start: as many as fit.
void snake_lay(Snake *snake, Board *board, Start start, int length);

// Both must be from boards of one size.
void snake_copy(Snake *to, const Snake *from);

// Takes the body off the board. The snake keeps it, for display.
void snake_lift(const Snake *snake, Board *board);

// Swaps head and tail. The new head points away from its neck.
void snake_flip(Snake *snake);

static inline Link *snake_link(const Snake *snake, int i) {
    uint32_t offset = snake->flipped ? (uint32_t)i : -(uint32_t)i;
    return &snake->ring[(snake->head + offset) & snake->mask];
}

// The i-th cell from the head.
static inline Cell snake_cell(const Snake *snake, int i) {
    return snake_link(snake, i)->cell;
}

// The i-th segment from the head. After EVENT_TAIL_MOVED, segment `length` is
// the one that the tail left.
static inline Segment snake_segment(const Snake *snake, int i) {
    Link link = i < snake->length ? *snake_link(snake, i) : snake->vacated;
    return (Segment){link.cell, link.sides[snake->flipped], link.sides[!snake->flipped]};
}

static inline void snake_push_head(Snake *snake, Board *board, Cell cell) {
    // Everything is read first: after a store of one byte, compilers would read it all again.
    bool flipped = snake->flipped;
    uint8_t ahead = (uint8_t)snake->heading, behind = (uint8_t)opposite(snake->heading);
    Link *neck = snake_link(snake, 0), *head = snake_link(snake, -1);
    snake->head += flipped ? UINT32_MAX : 1;
    snake->length++;
    board_set_snake(board, cell, snake->index);
    neck->sides[flipped] = ahead;
    head->cell = (uint16_t)cell;
    head->sides[flipped] = ahead;
    head->sides[!flipped] = behind;
}

static inline void snake_drop_tail(Snake *snake, Board *board) {
    snake->vacated = *snake_link(snake, --snake->length);
    // A snake of one cell leaves by the way that it has just turned to.
    if (snake->length == 0)
        snake->vacated.sides[snake->flipped] = (uint8_t)snake->heading;
    snake->events |= EVENT_TAIL_MOVED;
    board_set_snake(board, snake->vacated.cell, NO_SNAKE);
}
