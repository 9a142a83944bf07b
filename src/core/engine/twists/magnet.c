#include "engine/items.h"
#include "engine/places.h"
#include "engine/twists/twist.h"

enum { PULL_STEPS = 4 };

// The nearest head within reach. Two that are as near cancel out.
static const Snake *puller(const Game *game, Cell food) {
    const Snake *nearest = NULL;
    int least = PULL_STEPS + 1;
    for (const Snake *body = game->snakes; body < game->snakes + game->body_count; body++) {
        int steps = steps_apart(&game->board, food, snake_cell(body, 0));
        if (body->alive && steps <= least) {
            nearest = steps < least ? body : NULL;
            least = steps;
        }
    }
    return nearest;
}

// Across the head's way first, so that food ahead comes into its lane.
static void pull(Game *game, Item *food, const Snake *body) {
    static const int quarter_turns[] = {1, 3, 0, 2};
    const Board *board = &game->board;
    Cell head = snake_cell(body, 0);
    for (int i = 0; i < COUNT_OF(quarter_turns); i++) {
        Direction way = (Direction)(((int)body->heading + quarter_turns[i]) % 4);
        Cell to = board_cell(board, board_step(board, board_point(board, food->cell), way));
        if (to != CELL_NONE && tile_is_free(board->tiles[to]) && suits_food(game, to) &&
            steps_apart(board, to, head) < steps_apart(board, food->cell, head)) {
            items_slide(game, food, to);
            return;
        }
    }
}

static void pull_food(Game *game) {
    for (Item *item = game->items; item < game->items + game->item_count; item++) {
        const Snake *body = item->kind == PIECE_FOOD ? puller(game, item->cell) : NULL;
        if (body)
            pull(game, item, body);
    }
}

static Effort effort(const Rules *rules) {
    return (Effort){.tick = 100 + 25 * rules->foods * rules->snakes};
}

static void report(const Game *game, Report *out) {
    (void)game;
    out->number(out, "magnet", PULL_STEPS);
}

const Twist twist_magnet = {
    .label = N_("magnet"),
    .help = N_("Food that is near your head slides toward it."),
    .traits = TRAIT_PULLS_FOOD,
    .effort = effort,
    .settle = pull_food,
    .report = report,
};
