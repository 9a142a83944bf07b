// What the forager and the racer both ask about another snake.
#pragma once

#include "engine/game.h"

// Whether its next move could take food, which would keep its tail where it is.
static inline bool could_eat(const Board *board, const Snake *snake) {
    for (Direction d = 0; d < DIR_NONE; d++) {
        Cell next = board_next(board, snake_cell(snake, 0), d);
        if (next >= 0 && board->tiles[next].item == PIECE_FOOD)
            return true;
    }
    return false;
}
