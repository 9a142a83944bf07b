#include "players/forager/target.h"

#include "base/memory.h"
#include "players/flight.h"

#include <string.h>

// CELL_NONE if the item is not worth going for.
static Cell target_of(const Survey *survey, Cell head, const Item *item) {
    if (pieces[item->kind].appeal != APPEAL_SOUGHT)
        return CELL_NONE;
    if (item->ticks_given && steps_apart(&survey->game->board, head, item->cell) > item->ticks_left)
        return CELL_NONE;
    return flight_intercept(survey->game, survey->opens, head, item);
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
            nearest = MIN(nearest, steps_apart(&game->board, head, target));
    }
    return nearest;
}
