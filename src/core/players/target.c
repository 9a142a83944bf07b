#include "players/target.h"

#include "base/memory.h"

#include <string.h>

static int distance(const Board *board, Cell from, Cell to) {
    Point gap = board_gap(board, from, to);
    return gap.x + gap.y;
}

// One step along an axis, after turning round if the way is blocked.
static Cell bounce(const Survey *survey, Cell cell, Direction *direction) {
    const Board *board = &survey->game->board;
    for (int tries = 0; tries < 2; tries++, *direction = opposite(*direction)) {
        Cell next = board_cell(board, board_step(board, board_point(board, cell), *direction));
        if (next != CELL_NONE && survey->opens[next] == 0)
            return next;
    }
    return cell;
}

// Food with wings covers ground as fast as a snake, so it has to be headed off.
static Cell intercept(const Survey *survey, Cell head, const Item *food) {
    const Game *game = survey->game;
    Direction across = food->drift.x > 0 ? DIR_RIGHT : DIR_LEFT;
    Direction down = food->drift.y > 0 ? DIR_DOWN : DIR_UP;
    Cell cell = food->cell;
    for (int ticks = 1; distance(&game->board, head, cell) > ticks; ticks++)
        if ((game->tick + (uint32_t)ticks) % 2 == 0)
            cell = bounce(survey, bounce(survey, cell, &across), &down);
    return cell;
}

// CELL_NONE if the item is not worth going for.
static Cell target_of(const Survey *survey, Cell head, const Item *item) {
    if (pieces[item->kind].appeal != APPEAL_SOUGHT)
        return CELL_NONE;
    if (item->ticks_given && distance(&survey->game->board, head, item->cell) > item->ticks_left)
        return CELL_NONE;
    return item->drift.x ? intercept(survey, head, item) : item->cell;
}

void target_mark_all(const Survey *survey, bool *is_target) {
    const Game *game = survey->game;
    memset(is_target, 0, (size_t)game->board.cell_count * sizeof *is_target);
    for (int i = 0; i < game->item_count; i++) {
        Cell target = target_of(survey, snake_cell(survey->snake, 0), &game->items[i]);
        if (target != CELL_NONE)
            is_target[target] = true;
    }
}

int target_distance(const Survey *survey, Cell head) {
    const Game *game = survey->game;
    int nearest = game->board.cell_count;
    for (int i = 0; i < game->item_count; i++) {
        Cell target = target_of(survey, head, &game->items[i]);
        if (target != CELL_NONE)
            nearest = MIN(nearest, distance(&game->board, head, target));
    }
    return nearest;
}
