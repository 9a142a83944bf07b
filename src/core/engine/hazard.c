#include "engine/hazard.h"

#include "engine/random.h"

enum { ATTEMPTS = 16 };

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

static bool is_near(const Game *game, Cell head, Cell cell, int steps) {
    bool has_warps = game->rules.has_level && game->rules.level.warp_count > 0;
    return steps_apart(&game->board, head, cell) <= steps ||
           (has_warps && within(&game->board, head, cell, steps));
}

bool is_near_a_head(const Game *game, Cell cell, int steps) {
    // A twin gets to a cell when its snake gets to the image, by whatever warps the snake has.
    Cell image = game_image(game, cell);
    for (const Snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++) {
        Cell head = snake_cell(snake, 0);
        if (snake->alive && (is_near(game, head, cell, steps) ||
                             (image != cell && is_near(game, head, image, steps))))
            return true;
    }
    return false;
}

static bool may_hold(const Game *game, Cell cell, bool (*suits)(const Game *, Cell)) {
    return tile_is_free(game->board.tiles[cell]) && (!suits || suits(game, cell)) &&
           !is_near_a_head(game, cell, SAFE_STEPS);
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
