#include "engine/hazard.h"
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

enum { FOODS_PER_BLOCK = 2 };

// Ground that will go in time, such as a statue, counts as open.
static bool is_open(const Board *board, Point at) {
    Cell cell = board_cell(board, at);
    if (cell == CELL_NONE)
        return false;
    return !pieces[board->tiles[cell].ground].lasts;
}

static int open_sides(const Board *board, Point at) {
    int count = 0;
    for (Direction d = 0; d < DIR_NONE; d++)
        count += is_open(board, board_step(board, at, d));
    return count;
}

// The floor stays in one piece if the cell's open neighbours are still joined
// by way of the corners around it. A block makes no dead end either, where food
// would be a trap, and keeps clear of warps.
static bool keeps_floor_whole(const Board *board, Cell cell) {
    Point at = board_point(board, cell);
    int neighbours = 0, joins = 0;
    for (Direction d = 0; d < DIR_NONE; d++) {
        Direction clockwise = (d + 1) % 4;
        Point side = board_step(board, at, d);
        if (board_next(board, cell, d) != board_cell(board, side))
            return false;
        if (!is_open(board, side))
            continue;
        if (open_sides(board, side) < 3)
            return false;
        neighbours++;
        joins += is_open(board, board_step(board, side, clockwise)) &&
                 is_open(board, board_step(board, at, clockwise));
    }
    return neighbours - joins <= 1;
}

static bool is_warp_exit(const Game *game, Cell cell) {
    const Level *level = &game->rules.level;
    for (int i = 0; game->rules.has_level && i < level->warp_count; i++)
        if (level->warps[i].kind == WARP_ONE_WAY &&
            board_cell(&game->board, level->warps[i].to) == cell)
            return true;
    return false;
}

static bool suits_one(const Game *game, Cell cell) {
    return tile_is_free(game->board.tiles[cell]) && keeps_floor_whole(&game->board, cell) &&
           !is_warp_exit(game, cell) && !is_crowded(game, cell);
}

// With a twin, a block closes the opposite cell too, so it comes with another there. They are
// far enough apart to be judged one at a time.
static bool suits_block(const Game *game, Cell cell) {
    if (!suits_one(game, cell))
        return false;
    Cell image = game_image(game, cell);
    return image == cell || (steps_apart(&game->board, cell, image) > 2 && suits_one(game, image));
}

static void add_blocks(Game *game) {
    for (int i = milestones_reached(game, FOODS_PER_BLOCK); i > 0; i--) {
        uint32_t n = (uint32_t)(game->eaten / FOODS_PER_BLOCK - i);
        Cell cell = hazard_cell(game, random_key(game->seed, STREAM_BLOCKS, n), suits_block);
        if (cell == CELL_NONE)
            continue;
        board_set_ground(&game->board, cell, PIECE_BLOCK);
        board_set_ground(&game->board, game_image(game, cell), PIECE_BLOCK);
    }
}

const Twist twist_blocks = {
    .label = N_("blocks"),
    .help = N_("Every second food adds a block of wall."),
    .effort = hazard_effort,
    .settle = add_blocks,
};
