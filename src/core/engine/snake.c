#include "engine/snake.h"

#include "base/memory.h"

#include <stdlib.h>

void snake_init(Snake *snake, int index, const Board *board) {
    uint32_t capacity = 1;
    while (capacity < (uint32_t)board->cell_count)
        capacity *= 2;
    *snake =
        (Snake){.index = index, .ring = allocate(capacity, sizeof(Link)), .mask = capacity - 1};
}

void snake_copy(Snake *to, const Snake *from) {
    Link *ring = to->ring;
    uint32_t mask = to->mask;
    *to = *from;
    to->ring = ring;
    to->mask = mask;
    for (int i = 0; i < from->length; i++)
        *snake_link(to, i) = *snake_link(from, i);
}

void snake_lay(Snake *snake, Board *board, Start start, int length) {
    *snake = (Snake){.index = snake->index,
                     .owner = snake->index,
                     .alive = true,
                     .heading = start.heading,
                     .ring = snake->ring,
                     .mask = snake->mask};
    Direction back = opposite(start.heading);
    Point at = start.at;
    int fits = 1;
    for (; fits < length && board_cell(board, point_step(at, back)) != CELL_NONE; fits++)
        at = point_step(at, back);
    for (; fits > 0; fits--, at = point_step(at, start.heading))
        snake_push_head(snake, board, board_cell(board, at), board->stacks);
}

void snake_release(Snake *snake) {
    free(snake->ring);
}

void snake_lift(const Snake *snake, Board *board) {
    for (int i = 0; i < snake->length; i++) {
        const Link *link = snake_link(snake, i);
        if (board->stacks)
            stack_count(board, link->cell, snake->index, link->form, link->axis, -1);
        else
            board_set_snake(board, link->cell, NO_SNAKE);
    }
}

void snake_face(Snake *snake, Direction heading) {
    snake->heading = heading;
    snake_link(snake, 0)->sides[snake->flipped] = (uint8_t)heading;
}

void snake_flip(Snake *snake, Board *board) {
    snake->head = (uint32_t)(snake_link(snake, snake->length - 1) - snake->ring);
    snake->flipped = !snake->flipped;
    snake_face(snake, opposite(snake_segment(snake, 0).to_tail));
    if (board->stacks)
        snake_set_form(snake, board, 0, FORM_SOLID);
    snake->events |= EVENT_FLIPPED;
}

void snake_set_form(Snake *snake, Board *board, int i, int form) {
    Link *link = snake_link(snake, i);
    stack_count(board, link->cell, snake->index, link->form, link->axis, -1);
    link->form = (uint16_t)form;
    stack_count(board, link->cell, snake->index, link->form, link->axis, 1);
}
