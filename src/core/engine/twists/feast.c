#include "engine/items.h"
#include "engine/places.h"
#include "engine/twists/twist.h"

enum { SEGMENTS_PER_FOOD = 3 };

static void lay_feast(Game *game) {
    for (const Snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++) {
        if (!(snake->events & EVENT_DIED))
            continue;
        for (int i = SEGMENTS_PER_FOOD - 1; i < snake->length; i += SEGMENTS_PER_FOOD) {
            Cell cell = snake_cell(snake, i);
            if (tile_is_free(game->board.tiles[cell]) && suits_food(game, cell))
                items_add(game, PIECE_FOOD, cell, 0)->stays = true;
        }
    }
}

// A round is short, but each of its ticks may have to go through a long list of items.
static Effort effort(const Rules *rules) {
    return (Effort){.tick = rules->width * rules->height};
}

static void report(const Game *game, Report *out) {
    out->open_list(out, "feast");
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->kind == PIECE_FOOD && item->stays)
            report_cell(out, NULL, game, item->cell);
    out->close(out);
}

const Twist twist_feast = {
    .label = N_("feast"),
    .help = N_("A dead snake turns into food for the others. Versus only."),
    .traits = TRAIT_VERSUS_ONLY,
    .effort = effort,
    .settle = lay_feast,
    .report = report,
};
