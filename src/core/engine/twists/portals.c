#include "engine/items.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

// Half as many pairs as a board holds foods.
static void limit_pairs(Game *game) {
    game->meals_missing &= UINT64_MAX >> (MAX_FOODS / 2);
}

// The far cell holds food, so it is safe, and only a head that enters the other
// end can want this one's: no collision needs judging again.
static void pass_through(Game *game, Snake *snake, Move *move) {
    (void)snake;
    if (move->finds != OCCUPANT_FOOD || move->cause != CAUSE_NONE)
        return;
    Cell landing = game_landing(game, move->to);
    move->jumps |= landing != move->to;
    move->to = landing;
}

static void add_partner(Game *game, Item *food, uint32_t n) {
    Cell cell = board_draw_free(&game->board, random_key(game->seed, STREAM_PORTALS, n));
    if (cell != CELL_NONE)
        food->portal = items_add(game, OCCUPANT_FOOD, cell, food->meal)->portal = true;
}

const Twist twist_portals = {
    .name = "portals",
    .help = "Food comes in pairs: eat one, come out of the other.",
    .start = limit_pairs,
    .move = pass_through,
    .served = add_partner,
};
