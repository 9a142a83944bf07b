#include "engine/meals.h"

#include "engine/items.h"
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

// A task that finds no room is skipped, so that there is always something to go for.
static bool set_task(Game *game, int meal, uint32_t n) {
    for (int *task = &game->meals[meal].task; *task < game->twist_count; ++*task) {
        const Twist *twist = game->twists[*task];
        if (twist->set_task && twist->set_task(game, meal, n))
            return true;
    }
    return false;
}

static void serve_food(Game *game, int meal, uint32_t n) {
    Meal *order = &game->meals[meal];
    order->has_place = order->has_place && tile_is_free(game->board.tiles[order->place]);
    Cell cell = order->has_place ? order->place
                                 : place_for_food(game, random_key(game->seed, STREAM_FOOD, n));
    Item *food = items_add(game, PIECE_FOOD, cell, meal);
    RUN_TWISTS(game, served, game, food, n);
}

void meals_serve(Game *game) {
    if (!game->serves_food)
        game->meals_missing = 0;
    for (int meal = 0; game->meals_missing && game->board.free_count > 0; meal++) {
        uint64_t bit = UINT64_C(1) << meal;
        if (!(game->meals_missing & bit))
            continue;
        game->meals_missing ^= bit;
        uint32_t n = game->meals_served++;
        if (!set_task(game, meal, n))
            serve_food(game, meal, n);
    }
}

void meal_redo(Game *game, int meal) {
    for (int i = game->item_count - 1; i >= 0; i--)
        if (game->items[i].meal == meal && !game->items[i].stays)
            items_take(game, game->items[i].cell);
    game->meals_missing |= UINT64_C(1) << meal;
    game->meals[meal].has_place = false;
}

void meal_finish(Game *game, int meal) {
    meal_redo(game, meal);
    game->meals[meal] = (Meal){0};
}

void meal_advance(Game *game, int meal, Cell cell) {
    meal_redo(game, meal);
    game->meals[meal] = (Meal){game->meals[meal].task + 1, cell != CELL_NONE, cell};
}

bool meals_on_board(const Game *game) {
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->kind == PIECE_FOOD ||
            (pieces[item->kind].appeal == APPEAL_SOUGHT && !item->stays))
            return true;
    return false;
}
