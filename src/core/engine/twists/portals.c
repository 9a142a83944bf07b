#include "engine/items.h"
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

// Half as many pairs as a board holds foods.
static void limit_pairs(Game *game) {
    game->meals_missing &= UINT64_MAX >> (MAX_FOODS / 2);
}

// The far cell holds food, so it is safe, and only a head that enters the other
// end can want this one's: no collision needs judging again.
static void pass_through(const Game *game, const Snake *snake, Move moves[]) {
    Move *move = &moves[snake->index];
    if (move->finds != PIECE_FOOD || move->cause != CAUSE_NONE)
        return;
    Cell landing = game_landing(game, move->to);
    move->jumps |= landing != move->to;
    move->to = landing;
}

static void add_partner(Game *game, Item *food, uint32_t n) {
    Cell cell = place_for_food(game, random_key(game->seed, STREAM_PORTALS, n));
    if (cell != CELL_NONE)
        food->portal = items_add(game, PIECE_FOOD, cell, food->meal)->portal = true;
}

// Food glows, so none of it is ever hidden.
static void report(const Game *game, Report *out) {
    out->open_list(out, "portals");
    const Item *end = game->items + game->item_count;
    for (const Item *a = game->items; a < end; a++) {
        for (const Item *b = a + 1; a->portal && b < end; b++) {
            if (!b->portal || b->meal != a->meal)
                continue;
            out->open_list(out, NULL);
            report_cell(out, NULL, game, a->cell);
            report_cell(out, NULL, game, b->cell);
            out->close(out);
        }
    }
    out->close(out);
}

const Twist twist_portals = {
    .label = N_("portals"),
    .help = N_("Food comes in pairs: eat one, come out of the other."),
    .traits = TRAIT_JUMPS,
    .start = limit_pairs,
    .judge = pass_through,
    .served = add_partner,
    .report = report,
};
