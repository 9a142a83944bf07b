#include "players/flight.h"

// One step along an axis, after turning round if the way is blocked.
static Cell bounce(const Board *board, const int32_t *opens, Cell cell, Direction *direction) {
    for (int tries = 0; tries < 2; tries++, *direction = opposite(*direction)) {
        Cell next = board_cell(board, board_step(board, board_point(board, cell), *direction));
        if (next != CELL_NONE && opens[next] == 0)
            return next;
    }
    return cell;
}

Cell flight_intercept(const Game *game, const int32_t *opens, Cell head, const Item *item) {
    const Board *board = &game->board;
    Direction across = item->drift.x > 0 ? DIR_RIGHT : DIR_LEFT;
    Direction down = item->drift.y > 0 ? DIR_DOWN : DIR_UP;
    Cell cell = item->cell;
    for (int ticks = 1; item->drift.x && steps_apart(board, head, cell) > ticks; ticks++)
        if ((game->tick + (uint32_t)ticks) % 2 == 0)
            cell = bounce(board, opens, bounce(board, opens, cell, &across), &down);
    return cell;
}
