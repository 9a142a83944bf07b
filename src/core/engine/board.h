// The grid: what lies on each cell, and where each step from it leads.
#pragma once

#include "base/memory.h"
#include "engine/rules.h"

#include <stdlib.h>

// y * width + x, or one of the two values below.
typedef int32_t Cell;
enum { CELL_NONE = -1, CELL_ANYWHERE = -2 };

typedef enum {
    GROUND_FLOOR,
    GROUND_VOID, // floor that no snake can reach
    GROUND_WARP,
    GROUND_WALL,    // this and all after it are solid
    GROUND_BLOCK,   // a wall that was added during the game
    GROUND_CRACKED, // a statue that crumbles next
    GROUND_WORN,
    GROUND_STATUE,
} Ground;

typedef enum {
    OCCUPANT_NONE,
    OCCUPANT_FOOD,
    OCCUPANT_POISON,
    OCCUPANT_BONUS,
    OCCUPANT_SNAKE, // plus the snake's index
} Occupant;

// A snake may stand on a statue of itself, which shows once the tail has left.
typedef struct {
    uint8_t ground, occupant;
} Tile;

enum { CHUNK_CELLS = 256 };

typedef struct {
    int width, height, cell_count;
    bool wraps;
    int free_count;
    Tile *tiles;
    Cell *links;                             // see board_next()
    int chunk_free[MAX_CELLS / CHUNK_CELLS]; // finds the n-th free cell without a full scan
} Board;

void board_init(Board *board, const Rules *rules);
void board_release(Board *board);

// A free cell, each as likely as any other, or CELL_NONE. While that cell is
// free, a key nearly always gives the same one whatever else is on the board.
Cell board_draw_free(const Board *board, uint64_t key);

// The point one step away, ignoring warps. It is off the board at a border that
// does not wrap.
Point board_step(const Board *board, Point from, Direction direction);

// The cell at a point, or CELL_NONE if that is off the board.
static inline Cell board_cell(const Board *board, Point at) {
    bool inside = at.x >= 0 && at.x < board->width && at.y >= 0 && at.y < board->height;
    return inside ? at.y * board->width + at.x : CELL_NONE;
}

static inline Point board_point(const Board *board, Cell cell) {
    return (Point){cell % board->width, cell / board->width};
}

// How many columns and rows lie from one cell to another, by the shorter way if the edges wrap.
static inline Point board_gap(const Board *board, Cell from, Cell to) {
    Point a = board_point(board, from), b = board_point(board, to);
    int x = abs(a.x - b.x), y = abs(a.y - b.y);
    return board->wraps ? (Point){MIN(x, board->width - x), MIN(y, board->height - y)}
                        : (Point){x, y};
}

// Where a head goes from `cell`, through wrapping and warps: a cell (perhaps a
// wall), CELL_NONE for the border, or CELL_ANYWHERE for a random warp.
static inline Cell board_next(const Board *board, Cell cell, Direction direction) {
    return board->links[cell * 4 + (int)direction];
}

static inline bool tile_is_solid(Tile tile) {
    return tile.ground >= GROUND_WALL;
}

// Solid, and not hidden under a snake.
static inline bool tile_is_wall(Tile tile) {
    return tile_is_solid(tile) && tile.occupant == OCCUPANT_NONE;
}

static inline bool tile_is_free(Tile tile) {
    return (tile.ground | tile.occupant) == 0;
}

static inline void board_set(Board *board, Cell cell, Tile tile) {
    int change = tile_is_free(tile) - tile_is_free(board->tiles[cell]);
    board->free_count += change;
    board->chunk_free[(uint32_t)cell / CHUNK_CELLS] += change;
    board->tiles[cell] = tile;
}

static inline void board_set_ground(Board *board, Cell cell, Ground ground) {
    board_set(board, cell, (Tile){(uint8_t)ground, board->tiles[cell].occupant});
}

static inline void board_set_occupant(Board *board, Cell cell, int occupant) {
    board_set(board, cell, (Tile){board->tiles[cell].ground, (uint8_t)occupant});
}
