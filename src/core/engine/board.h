// The grid: what lies on each cell, and where each step from it leads.
#pragma once

#include "base/memory.h"
#include "engine/pieces.h"
#include "engine/rules.h"

#include <stdlib.h>

// y * width + x, or one of the two values below.
typedef int32_t Cell;
enum { CELL_NONE = -1, CELL_ANYWHERE = -2 };

enum { NO_SNAKE = -1 };

// A snake may stand on a statue of itself, which shows once the tail has left.
typedef struct {
    uint8_t ground, item; // each a PieceId
    uint8_t snake;        // the index of a snake whose body is here plus one, or 0: see stacks.h
    uint8_t sides;        // a side_bit() for each side that matters to the piece: see its row
} Tile;

enum { CHUNK_CELLS = 256 };

typedef struct {
    int width, height, cell_count;
    bool wraps;
    Cell *links; // see board_next()
    Tile *tiles;
    struct Stack *stacks; // NULL unless segments can share a cell
    int free_count;
    int chunk_free[MAX_CELLS / CHUNK_CELLS]; // finds the n-th free cell without a full scan
} Board;

void board_init(Board *board, const Rules *rules);
void board_release(Board *board);

// Makes a second board with tiles of its own. It shares the links, so it has its own release.
void board_fork(Board *fork, const Board *board);
void board_release_fork(Board *fork);

// Copies what lies on the cells to a board of the same rules.
void board_copy(Board *to, const Board *from);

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

// In steps, were nothing in the way.
static inline int steps_apart(const Board *board, Cell from, Cell to) {
    Point gap = board_gap(board, from, to);
    return gap.x + gap.y;
}

// Where a head goes from `cell`, through wrapping and warps: a cell (perhaps a
// wall), CELL_NONE for the border, or CELL_ANYWHERE for a random warp.
static inline Cell board_next(const Board *board, Cell cell, Direction direction) {
    return board->links[cell * 4 + (int)direction];
}

// The piece that is uppermost on a tile.
static inline PieceId tile_piece(Tile tile) {
    return tile.item ? tile.item : tile.ground;
}

// What the piece on a tile does to a head from any side, whatever snake is there too.
static inline Cause tile_kills(Tile tile) {
    return pieces[tile.ground].kills ? pieces[tile.ground].kills : pieces[tile.item].kills;
}

// It kills, and is not hidden under a snake, as only a piece that will go can be.
static inline bool tile_is_wall(Tile tile) {
    return tile_kills(tile) && (!tile.snake || pieces[tile.ground].lasts);
}

// The piece that stops a head that enters with this heading and not with every other, such as
// a shield. PIECE_NONE if there is none.
static inline PieceId tile_barrier(Tile tile, Direction heading) {
    bool barred = (tile.sides & side_bit(opposite(heading))) && !tile.snake;
    return barred ? pieces[tile_piece(tile)].barrier : PIECE_NONE;
}

// The first of its sides, or DIR_NONE. It is the way that a piece which steers points.
static inline Direction tile_facing(Tile tile) {
    Direction side = 0;
    while (side < DIR_NONE && !(tile.sides & side_bit(side)))
        side++;
    return side;
}

// How its uppermost piece shows in a terminal.
static inline const Glyphs *tile_glyphs(Tile tile) {
    const Piece *piece = &pieces[tile_piece(tile)];
    return tile.sides && piece->glyphs_by_sides ? &piece->glyphs_by_sides[tile.sides]
                                                : &piece->glyphs;
}

static inline bool tile_is_free(Tile tile) {
    return !tile.ground && !tile.item && !tile.snake;
}

static inline void board_count_free(Board *board, Cell cell, int change) {
    board->free_count += change;
    board->chunk_free[(uint32_t)cell / CHUNK_CELLS] += change;
}

static inline void board_set_ground(Board *board, Cell cell, PieceId ground) {
    Tile *tile = &board->tiles[cell];
    if (!tile->item && !tile->snake)
        board_count_free(board, cell, !ground - !tile->ground);
    tile->ground = (uint8_t)ground;
    tile->sides = 0;
}

static inline void board_set_item(Board *board, Cell cell, PieceId item) {
    Tile *tile = &board->tiles[cell];
    if (!tile->ground && !tile->snake)
        board_count_free(board, cell, !item - !tile->item);
    tile->item = (uint8_t)item;
    tile->sides = 0;
}

// `snake` is an index, or NO_SNAKE.
static inline void board_set_snake(Board *board, Cell cell, int snake) {
    Tile *tile = &board->tiles[cell];
    if (!tile->ground && !tile->item)
        board_count_free(board, cell, (snake == NO_SNAKE) - !tile->snake);
    tile->snake = (uint8_t)(snake + 1);
}

static inline int tile_owner(Tile tile) {
    return tile.snake - 1;
}
