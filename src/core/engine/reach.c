#include "engine/reach.h"

#include <string.h>

const bool *reach_of_heads(Game *game) {
    const Board *board = &game->board;
    size_t cells = (size_t)board->cell_count;
    Cell *queue = game->scratch.queue;
    bool *seen = memset(game->scratch.seen, false, cells * sizeof(bool));
    int count = 0;
    for (int i = 0; i < game->snake_count; i++) {
        Cell head = snake_cell(&game->snakes[i], 0);
        if (game->snakes[i].alive && !seen[head])
            seen[queue[count++] = head] = true;
    }
    for (int i = 0; i < count; i++) {
        for (Direction d = 0; d < DIR_NONE; d++) {
            Cell next = board_next(board, queue[i], d);
            if (next == CELL_ANYWHERE)
                return memset(seen, true, cells * sizeof(bool));
            // A head that steps onto its twin's swaps cells with it.
            if (next != CELL_NONE && next != game_image(game, queue[i]) && !seen[next] &&
                !pieces[board->tiles[next].ground].lasts)
                seen[queue[count++] = next] = true;
        }
    }
    return seen;
}
