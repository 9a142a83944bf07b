#include "engine/places.h"

#include "engine/hazard.h"
#include "engine/random.h"

// A draw uses a few keys in a row, so those of two trials are kept apart.
enum { FOOD_TRIALS = 16, TRIALS = 64, KEYS_APART = 32 };

bool suits_food(const Game *game, Cell cell) {
    if (game->dead_ends && game->dead_ends[cell])
        return false;
    // A twin glides over what lasts, unless that is on both cells.
    Tile image = game->board.tiles[game_image(game, cell)];
    return !tile_kills(image) || pieces[image.ground].lasts;
}

// The n-th free cell that suits food, or CELL_NONE. Counts `n` down by those that it passes.
static Cell nth_for_food(const Game *game, int *n) {
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        if (tile_is_free(game->board.tiles[cell]) && suits_food(game, cell) && (*n)-- == 0)
            return cell;
    return CELL_NONE;
}

Cell place_for_food(const Game *game, uint64_t key) {
    Cell cell = CELL_NONE;
    for (uint64_t trial = 0; trial < FOOD_TRIALS; trial++) {
        cell = board_draw_free(&game->board, key + trial * KEYS_APART);
        if (cell == CELL_NONE || (suits_food(game, cell) && !game_threat(game, cell).ticks_left))
            return cell;
    }
    int n = MAX_CELLS;
    nth_for_food(game, &n);
    if (n == MAX_CELLS)
        return cell;
    n = (int)random_below(key, FOOD_TRIALS * KEYS_APART, (uint32_t)(MAX_CELLS - n));
    return nth_for_food(game, &n);
}

static bool needs_room(Tile tile) {
    return pieces[tile.ground].needs_room || pieces[tile.item].needs_room ||
           (tile.item && tile.sides);
}

bool is_clearing(const Game *game, Point a, Point b) {
    const Board *board = &game->board;
    Point low = {MIN(a.x, b.x) - 1, MIN(a.y, b.y) - 1},
          high = {MAX(a.x, b.x) + 1, MAX(a.y, b.y) + 1};
    if (board_cell(board, low) == CELL_NONE || board_cell(board, high) == CELL_NONE)
        return false;
    // What is in a twin's way is in the snake's too, so a clearing must keep off its own image.
    if (game->body_count > game->snake_count && 2 * low.x < board->width &&
        2 * high.x >= board->width - 1 && 2 * low.y < board->height &&
        2 * high.y >= board->height - 1)
        return false;
    for (int y = low.y; y <= high.y; y++) {
        for (Cell cell = y * board->width + low.x; cell <= y * board->width + high.x; cell++) {
            Tile tile = board->tiles[cell], image = board->tiles[game_image(game, cell)];
            if (pieces[tile.ground].lasts || needs_room(tile) || pieces[image.ground].lasts ||
                needs_room(image))
                return false;
        }
    }
    return true;
}

bool is_crowded(const Game *game, Cell cell) {
    Point at = board_point(&game->board, cell);
    for (int i = 0; i < 9; i++) {
        Cell near = board_cell(&game->board, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1});
        if (near != CELL_NONE && needs_room(game->board.tiles[near]))
            return true;
    }
    return false;
}

Cell place_by_trial(const Game *game, uint64_t key, uint64_t *found,
                    bool (*suits)(const Game *, Cell, uint64_t)) {
    const Board *board = &game->board;
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        Cell cell = (Cell)random_below(key, trial * KEYS_APART, (uint32_t)board->cell_count);
        // Most of a level may be wall, and then a blind draw would seldom find the floor.
        if (trial % 2 && !tile_is_free(board->tiles[cell]))
            cell = board_draw_free(board, key + (uint64_t)trial * KEYS_APART);
        *found = key + (uint64_t)trial * KEYS_APART + KEYS_APART * 3 / 4;
        if (cell != CELL_NONE && tile_is_free(board->tiles[cell]) && suits(game, cell, *found))
            return cell;
    }
    return CELL_NONE;
}

bool suits_obstacle(const Game *game, Cell cell) {
    Point at = board_point(&game->board, cell);
    return tile_is_free(game->board.tiles[cell]) &&
           tile_is_free(game->board.tiles[game_image(game, cell)]) && is_clearing(game, at, at) &&
           !game_threat(game, cell).ticks_left && !is_near_a_head(game, cell, SAFE_STEPS);
}

static bool suits_any_obstacle(const Game *game, Cell cell, uint64_t key) {
    (void)key;
    return suits_obstacle(game, cell);
}

Cell place_for_obstacle(const Game *game, uint64_t key) {
    uint64_t found;
    return place_by_trial(game, key, &found, suits_any_obstacle);
}
