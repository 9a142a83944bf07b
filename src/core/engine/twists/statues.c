#include "engine/twists/twist.h"

// Statues also age while nobody eats, so they cannot shut food away for good.
enum { HUNGRY_TICKS = 40 };

static void age(Board *board) {
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        Ground ground = board->tiles[cell].ground;
        if (ground >= GROUND_CRACKED)
            board_set_ground(board, cell, ground == GROUND_CRACKED ? GROUND_FLOOR : ground - 1);
    }
}

static void raise_statues(Game *game) {
    if ((game->tick - game->last_meal_tick) % HUNGRY_TICKS == 0)
        age(&game->board);
    for (int i = 0; i < game->snake_count; i++) {
        const Snake *snake = &game->snakes[i];
        for (int j = 0; (snake->events & EVENT_ATE) && j < snake->length; j++)
            board_set_ground(&game->board, snake_cell(snake, j), GROUND_STATUE);
    }
}

const Twist twist_statues = {
    .name = "statues",
    .help = "Eating leaves a stone copy of you, which cracks and crumbles.",
    .settle = raise_statues,
};
