#include "engine/board.h"

#include "base/memory.h"
#include "engine/random.h"
#include "engine/stacks.h"

#include <stdlib.h>
#include <string.h>

enum { DRAW_ATTEMPTS = 16 };

Point board_step(const Board *board, Point from, Direction direction) {
    Point to = point_step(from, direction);
    if (board->wraps)
        return (Point){(to.x + board->width) % board->width,
                       (to.y + board->height) % board->height};
    return to;
}

// The cell of a two-way warp's other mouth from which a head leaves.
static Point far_mouth(const Warp *warp, Point entered, Direction direction) {
    Point offset = {entered.x - warp->at.x, entered.y - warp->at.y};
    if (direction == DIR_LEFT || direction == DIR_RIGHT)
        offset.x = direction == DIR_RIGHT ? warp->side - 1 : 0;
    else
        offset.y = direction == DIR_DOWN ? warp->side - 1 : 0;
    return (Point){warp->to.x + offset.x, warp->to.y + offset.y};
}

static Cell follow(const Board *board, const Level *level, Point at, Direction direction) {
    // One warp may open onto another. A ring of them leads nowhere.
    for (int hops = 0; hops <= 2 * MAX_WARPS; hops++) {
        at = board_step(board, at, direction);
        Cell cell = board_cell(board, at);
        if (cell == CELL_NONE || board->tiles[cell].ground != PIECE_WARP)
            return cell;
        const Warp *warp = level_warp_at(level, at);
        if (warp->kind == WARP_RANDOM)
            return CELL_ANYWHERE;
        if (warp->kind == WARP_ONE_WAY)
            return board_cell(board, warp->to);
        at = far_mouth(warp, at, direction);
    }
    return CELL_NONE;
}

static PieceId bare_ground(const Rules *rules, Point at) {
    if (!rules->has_level)
        return PIECE_NONE;
    if (level_has_wall(&rules->level, at))
        return PIECE_WALL;
    return level_warp_at(&rules->level, at) ? PIECE_WARP : PIECE_VOID;
}

// Turns the void that is joined to a start in use into floor.
static void flood_from_starts(Board *board, const Rules *rules) {
    Cell *queue = allocate((size_t)board->cell_count, sizeof *queue);
    int count = 0;
    for (int i = 0; i < rules->snakes; i++) {
        queue[count] = board_cell(board, rules->level.starts[i].at);
        board_set_ground(board, queue[count++], PIECE_NONE);
    }
    for (int i = 0; i < count; i++) {
        for (Direction d = 0; d < DIR_NONE; d++) {
            Cell next = board_next(board, queue[i], d);
            if (next >= 0 && board->tiles[next].ground == PIECE_VOID) {
                board_set_ground(board, next, PIECE_NONE);
                queue[count++] = next;
            }
        }
    }
    free(queue);
}

void board_init(Board *board, const Rules *rules) {
    int count = rules->width * rules->height;
    *board = (Board){
        .width = rules->width,
        .height = rules->height,
        .cell_count = count,
        .wraps = twists_have(rules->twists, TWIST_WRAP),
        .free_count = count,
        .tiles = allocate((size_t)count, sizeof(Tile)),
        .links = allocate((size_t)count, 4 * sizeof(Cell)),
    };
    if (twists_any(rules->twists, TRAIT_OVERLAPS))
        board->stacks = allocate((size_t)count, sizeof(Stack));
    for (Cell cell = 0; cell < count; cell++) {
        board->chunk_free[cell / CHUNK_CELLS]++;
        board_set_ground(board, cell, bare_ground(rules, board_point(board, cell)));
    }
    for (Cell cell = 0; cell < count; cell++) {
        Point at = board_point(board, cell);
        for (Direction d = 0; d < DIR_NONE; d++)
            board->links[cell * 4 + (int)d] = follow(board, &rules->level, at, d);
    }
    if (rules->has_level)
        flood_from_starts(board, rules);
}

void board_release(Board *board) {
    board_release_fork(board);
    free(board->links);
}

void board_release_fork(Board *fork) {
    free(fork->tiles);
    free(fork->stacks);
}

void board_fork(Board *fork, const Board *board) {
    *fork = *board;
    fork->tiles = allocate((size_t)board->cell_count, sizeof(Tile));
    if (board->stacks)
        fork->stacks = allocate((size_t)board->cell_count, sizeof(Stack));
    board_copy(fork, board);
}

void board_copy(Board *to, const Board *from) {
    size_t cells = (size_t)from->cell_count, chunks = (cells + CHUNK_CELLS - 1) / CHUNK_CELLS;
    memcpy(to->tiles, from->tiles, cells * sizeof(Tile));
    if (from->stacks)
        memcpy(to->stacks, from->stacks, cells * sizeof(Stack));
    memcpy(to->chunk_free, from->chunk_free, chunks * sizeof *to->chunk_free);
    to->free_count = from->free_count;
}

// The n-th free cell in reading order.
static Cell nth_free(const Board *board, int n) {
    int chunk = 0;
    while (n >= board->chunk_free[chunk])
        n -= board->chunk_free[chunk++];
    Cell cell = chunk * CHUNK_CELLS;
    while (!tile_is_free(board->tiles[cell]) || n-- > 0)
        cell++;
    return cell;
}

Cell board_draw_free(const Board *board, uint64_t key) {
    if (board->free_count == 0)
        return CELL_NONE;
    for (uint32_t attempt = 0; attempt < DRAW_ATTEMPTS; attempt++) {
        Cell cell = (Cell)random_below(key, attempt, (uint32_t)board->cell_count);
        if (tile_is_free(board->tiles[cell]))
            return cell;
    }
    return nth_free(board, (int)random_below(key, DRAW_ATTEMPTS, (uint32_t)board->free_count));
}
