#include "engine/stacks.h"

// The snake that a tile names: one that is solid there if any is, and by preference `latest`.
static int uppermost(const Stack *stack, int latest) {
    int found = NO_SNAKE;
    for (int i = 0; i < MAX_SNAKES; i++) {
        int snake = (latest + i) % MAX_SNAKES;
        if (stack->solid[snake][0] || stack->solid[snake][1])
            return snake;
        if (stack->all[snake])
            found = snake;
    }
    return found;
}

void stack_count(Board *board, Cell cell, int snake, int form, int axis, int change) {
    Stack *stack = &board->stacks[cell];
    stack->all[snake] = (uint16_t)(stack->all[snake] + change);
    if (form == FORM_SOLID)
        stack->solid[snake][axis] = (uint16_t)(stack->solid[snake][axis] + change);
    board_set_snake(board, cell, uppermost(stack, snake));
}

int stack_solids(const Board *board, Cell cell, int snake, Direction heading) {
    if (!board->stacks)
        return tile_owner(board->tiles[cell]) == snake;
    const uint16_t *solid = board->stacks[cell].solid[snake];
    if (heading != DIR_NONE && pieces[board->tiles[cell].ground].crossable)
        return solid[axis_of(heading)];
    return solid[0] + solid[1];
}
