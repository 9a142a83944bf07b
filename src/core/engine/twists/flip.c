#include "engine/twists/twist.h"

static void swap_ends(Game *game, Snake *snake, const Item *item) {
    (void)game;
    if (item->kind == PIECE_FOOD)
        snake_flip(snake);
}

const Twist twist_flip = {
    .label = N_("flip"),
    .help = N_("Eating swaps your head and your tail."),
    .traits = TRAIT_SWAPS_ENDS,
    .ate = swap_ends,
};
