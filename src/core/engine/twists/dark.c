#include "engine/twists/twist.h"

static bool is_near(const Board *board, Cell a, Cell b, int radius) {
    Point gap = board_gap(board, a, b);
    // Half a cell more than the radius makes a rounder disc.
    return gap.x * gap.x + gap.y * gap.y <= radius * (radius + 1);
}

static bool is_unlit(const Game *game, Cell cell) {
    if (game->status != STATUS_PLAYING)
        return false;
    for (int i = 0; i < game->body_count; i++) {
        const Snake *snake = &game->snakes[i];
        if (snake->alive && is_near(&game->board, cell, snake_cell(snake, 0), HEAD_LIGHT))
            return false;
    }
    for (int i = 0; i < game->item_count; i++) {
        const Item *item = &game->items[i];
        if (pieces[item->kind].glows && is_near(&game->board, cell, item->cell, FOOD_LIGHT))
            return false;
    }
    return true;
}

const Twist twist_dark = {
    .label = NC_("twist", "dark"),
    .help = N_("You see only what is near your head or the food."),
    .traits = TRAIT_HIDES | TRAIT_HARMLESS,
    .hides = is_unlit,
};
