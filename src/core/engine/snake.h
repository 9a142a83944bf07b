// One snake. Its body is a ring, so moving and flipping cost the same at any length.
#pragma once

#include "engine/stacks.h"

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
    int form; // FORM_SOLID, or the ways in which heads may pass through it
} Segment;

typedef struct {
    uint16_t cell;
    uint8_t sides[2];    // indexed by `flipped` for the side toward the head
    uint16_t form, axis; // only on a board with stacks
} Link;

typedef struct {
    int index;
    int owner; // the snake that steers this body and scores for it: itself, unless it is a twin
    bool alive;
    Cause cause;
    PieceId killer;    // PIECE_NONE for the border or a body; epitaph_of() words it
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

// `to` keeps its own ring, which must have room.
void snake_copy(Snake *to, const Snake *from);

// Takes the body off the board. The snake keeps it, for display.
void snake_lift(const Snake *snake, Board *board);

// Swaps head and tail. The new head points away from its neck.
void snake_flip(Snake *snake, Board *board);

// Turns the head where it is.
void snake_face(Snake *snake, Direction heading);

// The board must have stacks.
void snake_set_form(Snake *snake, Board *board, int i, int form);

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
    return (Segment){link.cell, link.sides[snake->flipped], link.sides[!snake->flipped], link.form};
}

// `stacked` says whether the board has stacks, which a caller may know beforehand.
static inline void snake_push_head(Snake *snake, Board *board, Cell cell, bool stacked) {
    // Everything is read first: after a store of one byte, compilers would read it all again.
    bool flipped = snake->flipped;
    uint8_t ahead = (uint8_t)snake->heading, behind = (uint8_t)opposite(snake->heading);
    Link *neck = snake_link(snake, 0), *head = snake_link(snake, -1);
    snake->head += flipped ? UINT32_MAX : 1;
    snake->length++;
    if (stacked) {
        head->form = FORM_SOLID;
        head->axis = (uint16_t)axis_of(snake->heading);
        stack_count(board, cell, snake->index, FORM_SOLID, head->axis, 1);
    } else {
        board_set_snake(board, cell, snake->index);
    }
    neck->sides[flipped] = ahead;
    head->cell = (uint16_t)cell;
    head->sides[flipped] = ahead;
    head->sides[!flipped] = behind;
}

static inline void snake_drop_tail(Snake *snake, Board *board, bool stacked) {
    snake->vacated = *snake_link(snake, --snake->length);
    // A snake of one cell leaves by the way that it has just turned to.
    if (snake->length == 0)
        snake->vacated.sides[snake->flipped] = (uint8_t)snake->heading;
    snake->events |= EVENT_TAIL_MOVED;
    const Link *tail = &snake->vacated;
    if (stacked)
        stack_count(board, tail->cell, snake->index, tail->form, tail->axis, -1);
    else
        board_set_snake(board, tail->cell, NO_SNAKE);
}
