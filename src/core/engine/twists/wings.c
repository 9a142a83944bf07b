#include "engine/items.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

static Point offset(const Board *board, Point at, int x, int y) {
    if (x)
        at = board_step(board, at, x > 0 ? DIR_RIGHT : DIR_LEFT);
    if (y)
        at = board_step(board, at, y > 0 ? DIR_DOWN : DIR_UP);
    return at;
}

static bool is_clear(const Board *board, Point at) {
    Cell cell = board_cell(board, at);
    return cell != CELL_NONE && tile_is_free(board->tiles[cell]);
}

// Flies diagonally, like a ball. It never slips between two things that touch
// at a corner, so it stays in its own part of the floor.
static void fly(Game *game, Item *food) {
    const Board *board = &game->board;
    Point at = board_point(board, food->cell), *drift = &food->drift;
    if (!is_clear(board, offset(board, at, drift->x, 0)))
        drift->x = -drift->x;
    if (!is_clear(board, offset(board, at, 0, drift->y)))
        drift->y = -drift->y;
    int x = is_clear(board, offset(board, at, drift->x, 0)) ? drift->x : 0;
    int y = is_clear(board, offset(board, at, 0, drift->y)) ? drift->y : 0;
    Point to = offset(board, at, x, y);

    food->from = food->cell;
    if (is_clear(board, to))
        items_move(game, food, board_cell(board, to));
    else
        *drift = (Point){-drift->x, -drift->y};
}

static void drift_food(Game *game) {
    if (game->tick % 2 == 0)
        for (int i = 0; i < game->item_count; i++)
            if (game->items[i].kind == PIECE_FOOD && game->items[i].slid_on != game->tick)
                fly(game, &game->items[i]);
}

static void give_wings(Game *game, Item *food, uint32_t n) {
    uint64_t key = random_key(game->seed, STREAM_WINGS, n);
    // A portal partner follows its food in the list.
    for (uint32_t i = 0; food + i < game->items + game->item_count; i++) {
        uint32_t way = random_below(key, i, 4);
        food[i].drift = (Point){way & 1 ? 1 : -1, way & 2 ? 1 : -1};
    }
}

static Effort effort(const Rules *rules) {
    return (Effort){.tick = 50 * rules->foods};
}

static void report(const Game *game, Report *out) {
    out->open_list(out, "drift");
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->kind == PIECE_FOOD)
            report_point(out, NULL, item->drift);
    out->close(out);
}

const Twist twist_wings = {
    .label = N_("wings"),
    .help = N_("Food flies at half your speed and bounces off things."),
    .effort = effort,
    .settle = drift_food,
    .served = give_wings,
    .report = report,
};
