// What a shield does is in the food's row of the pieces' table.
#include "engine/hazard.h"
#include "engine/items.h"
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

enum { ALL_SIDES = 15 };

// Those that a head could reach before its player has had time to see a shield there.
static unsigned sides_near_a_head(const Game *game, Cell cell) {
    unsigned sides = 0;
    for (Direction side = 0; side < DIR_NONE; side++)
        if (is_near_a_head(game, board_next(&game->board, cell, side), 1))
            sides |= side_bit(side);
    // One that has pushed a crate through a warp is at a side without being beside it.
    for (const Snake *body = game->snakes; body < game->snakes + game->body_count; body++)
        if (board_next(&game->board, snake_cell(body, 0), body->heading) == cell)
            sides |= side_bit(opposite(body->heading));
    return sides;
}

// Food needs a clearing, so that each open side is a way in and the other sides are ways out.
// It moves to one, unless it is where a player earned it.
static bool find_clearing(Game *game, Item *food, uint64_t key) {
    const Meal *meal = &game->meals[food->meal];
    if (meal->has_place && meal->place == food->cell) {
        Point at = board_point(&game->board, food->cell);
        return is_clearing(game, at, at);
    }
    Cell cell = place_for_obstacle(game, key);
    if (cell == CELL_NONE)
        return false;
    items_move(game, food, cell);
    food->from = cell;
    return true;
}

static void raise_shields(Game *game, Item *first, uint32_t n) {
    // A portal partner follows its food in the list.
    for (Item *food = first; food < game->items + game->item_count; food++) {
        uint64_t key = random_key(game->seed, STREAM_SHIELDS, 2 * n + (uint32_t)(food - first));
        if (!find_clearing(game, food, key + 1))
            continue;
        unsigned allowed = ALL_SIDES & ~sides_near_a_head(game, food->cell);
        unsigned sides = (1 + random_below(key, 0, ALL_SIDES - 1)) & allowed;
        game->board.tiles[food->cell].sides = (uint8_t)(sides ? sides : allowed & -allowed);
    }
}

static Effort effort(const Rules *rules) {
    (void)rules;
    return (Effort){.food = 2 * TRIAL_EFFORT};
}

static void report(const Game *game, Report *out) {
    out->open_list(out, "shields");
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != PIECE_FOOD)
            continue;
        out->open_list(out, NULL);
        for (Direction side = 0; side < DIR_NONE; side++)
            if (game->board.tiles[item->cell].sides & side_bit(side))
                out->word(out, NULL, direction_name(side));
        out->close(out);
    }
    out->close(out);
}

const Twist twist_shields = {
    .label = N_("shields"),
    .help = N_("Food is walled on some sides. Go in by an open one."),
    // A wall that moves by itself would strike without warning.
    .refuses = TWIST_BIT(TWIST_WINGS) | TWIST_BIT(TWIST_MAGNET),
    .effort = effort,
    .served = raise_shields,
    .report = report,
};
