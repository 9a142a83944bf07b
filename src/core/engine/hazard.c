#include "engine/hazard.h"

#include "engine/random.h"

enum { SAFE_STEPS = 3, ATTEMPTS = 16 };

// Counts steps both through warps and over them, and through walls too.
static bool within(const Board *board, Cell from, Cell target, int steps) {
    if (from < 0 || from == target || steps == 0)
        return from == target;
    for (Direction d = 0; d < DIR_NONE; d++) {
        Cell beside = board_cell(board, board_step(board, board_point(board, from), d));
        Cell through = board_next(board, from, d);
        if (within(board, beside, target, steps - 1) ||
            (through != beside && within(board, through, target, steps - 1)))
            return true;
    }
    return false;
}

static bool may_hold(const Game *game, Cell cell, bool (*suits)(const Game *, Cell)) {
    if (!tile_is_free(game->board.tiles[cell]) || (suits && !suits(game, cell)))
        return false;
    for (int i = 0; i < game->snake_count; i++) {
        const Snake *snake = &game->snakes[i];
        if (snake->alive && within(&game->board, snake_cell(snake, 0), cell, SAFE_STEPS))
            return false;
    }
    return true;
}

Cell hazard_cell(const Game *game, uint64_t key, bool (*suits)(const Game *, Cell)) {
    // A few random cells, then every cell from the last of those on.
    int count = game->board.cell_count;
    Cell cell = 0;
    for (int attempt = 0; attempt < ATTEMPTS + count; attempt++) {
        cell = attempt < ATTEMPTS ? (Cell)random_below(key, (uint32_t)attempt, (uint32_t)count)
                                  : (cell + 1) % count;
        if (may_hold(game, cell, suits))
            return cell;
    }
    return CELL_NONE;
}

Effort hazard_effort(const Rules *rules) {
    // The search may test every cell, and those near a head at length.
    return (Effort){.food = 4 * rules->width * rules->height + 40000};
}
