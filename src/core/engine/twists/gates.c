#include "engine/items.h"
#include "engine/meals.h"
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

// Of the first post. The other is opposite.
static Direction post_side(uint64_t key) {
    return random_below(key, 0, 2) ? DIR_UP : DIR_LEFT;
}

static bool suits_gate(const Game *game, Cell gate, uint64_t key) {
    const Board *board = &game->board;
    Point a = point_step(board_point(board, gate), post_side(key));
    Point b = point_step(board_point(board, gate), opposite(post_side(key)));
    return is_clearing(game, a, b) && suits_obstacle(game, board_cell(board, a)) &&
           suits_obstacle(game, board_cell(board, b));
}

static bool raise_gate(Game *game, int meal, uint32_t n) {
    uint64_t key = random_key(game->seed, STREAM_GATES, n);
    Cell gate = place_by_trial(game, key, &key, suits_gate);
    if (gate == CELL_NONE)
        return false;
    Direction side = post_side(key);
    items_add(game, PIECE_GATE, gate, meal);
    items_add(game, PIECE_POST, board_next(&game->board, gate, side), meal);
    items_add(game, PIECE_POST, board_next(&game->board, gate, opposite(side)), meal);
    game->board.tiles[gate].sides = (uint8_t)(side_bit(side) | side_bit(opposite(side)));
    return true;
}

static void pass(Game *game, Snake *snake, const Item *gate) {
    if (gate->kind != PIECE_GATE)
        return;
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->kind == PIECE_POST && item->meal == gate->meal)
            game_announce(game, (Incident){PIECE_POST, item->cell, snake->index, INCIDENT_BROKE});
    meal_advance(game, gate->meal, CELL_NONE);
}

static Effort effort(const Rules *rules) {
    return (Effort){.food = TRIAL_EFFORT + 200 * rules->foods};
}

// A gate and its posts glow, so none is ever hidden.
static void report(const Game *game, Report *out) {
    out->open_list(out, "gates");
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != PIECE_GATE)
            continue;
        Direction side = tile_facing(game->board.tiles[item->cell]);
        out->open_object(out, NULL);
        report_cell(out, "at", game, item->cell);
        out->open_list(out, "posts");
        report_cell(out, NULL, game, board_next(&game->board, item->cell, side));
        report_cell(out, NULL, game, board_next(&game->board, item->cell, opposite(side)));
        out->close(out);
        out->close(out);
    }
    out->close(out);
}

const Twist twist_gates = {
    .label = N_("gates"),
    .help = N_("Pass between the two solid posts, and food appears."),
    .effort = effort,
    .ate = pass,
    .set_task = raise_gate,
    .report = report,
};
