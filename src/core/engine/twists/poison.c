#include "base/memory.h"
#include "engine/bodies.h"
#include "engine/hazard.h"
#include "engine/items.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

enum { SEGMENTS_LOST = 3 };

static void sicken(Game *game, Snake *snake, const Item *item) {
    if (item->kind != PIECE_POISON)
        return;
    for (int i = 0; i < SEGMENTS_LOST && snake->length > 1; i++)
        body_shorten(game, snake);
    snake->score = MAX(0, snake->score - SEGMENTS_LOST * mode_get(game->rules.mode)->points);
}

static void add_poison(Game *game, Item *food, uint32_t n) {
    Cell cell = hazard_cell(game, random_key(game->seed, STREAM_POISON, n), NULL);
    if (cell != CELL_NONE)
        items_add(game, PIECE_POISON, cell, food->meal);
}

static void report(const Game *game, Report *out) {
    report_piece(out, "poison", game, PIECE_POISON);
}

const Twist twist_poison = {
    .label = N_("poison"),
    .help = N_("Each food comes with a bad one that costs three segments and three foods' points."),
    .effort = hazard_effort,
    .ate = sicken,
    .served = add_poison,
    .report = report,
};
