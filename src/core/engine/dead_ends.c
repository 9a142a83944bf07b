#include "engine/dead_ends.h"

typedef struct {
    const Board *board;
    bool *dead;
    bool *landings; // of one-way warps
} Maze;

static bool is_alive(const Maze *maze, Cell cell) {
    return cell >= 0 && maze->board->tiles[cell].ground == PIECE_NONE && !maze->dead[cell];
}

// A snake cannot reverse, so a cell needs a way out and another way in. Marks it if it lacks
// them, and then the passage behind it.
static bool fill_in(const Maze *maze, Cell cell) {
    bool filled = false;
    while (is_alive(maze, cell)) {
        int ways = maze->landings[cell];
        Cell behind = CELL_NONE;
        for (Direction d = 0; d < DIR_NONE; d++) {
            Cell next = board_next(maze->board, cell, d);
            if (next == CELL_ANYWHERE || is_alive(maze, next)) {
                ways++;
                behind = next;
            }
        }
        if (ways > 1)
            break;
        maze->dead[cell] = filled = true;
        cell = behind;
    }
    return filled;
}

bool *dead_ends_find(const Board *board, const Rules *rules) {
    if (!rules->has_level)
        return NULL;
    size_t cells = (size_t)board->cell_count;
    Maze maze = {board, allocate(cells, sizeof(bool)), allocate(cells, sizeof(bool))};
    for (int i = 0; i < rules->level.warp_count; i++)
        if (rules->level.warps[i].kind == WARP_ONE_WAY)
            maze.landings[board_cell(board, rules->level.warps[i].to)] = true;
    // A passage cannot be followed back through a one-way warp, so that takes another pass.
    bool any = false;
    for (bool again = true; again; any |= again) {
        again = false;
        for (Cell cell = 0; cell < board->cell_count; cell++)
            again |= fill_in(&maze, cell);
    }
    free(maze.landings);
    if (any)
        return maze.dead;
    free(maze.dead);
    return NULL;
}

bool rules_have_dead_ends(const Rules *rules) {
    if (!rules->has_level || rules->snakes > rules->level.start_count)
        return false;
    Board board;
    board_init(&board, rules);
    bool *dead = dead_ends_find(&board, rules), any = dead != NULL;
    free(dead);
    board_release(&board);
    return any;
}
