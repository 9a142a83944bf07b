#include "engine/twists/twist.h"

static void swap_ends(Game *game, Snake *snake, const Item *item) {
    (void)game;
    if (item->kind == OCCUPANT_FOOD)
        snake_flip(snake);
}

const Twist twist_flip = {
    .name = "flip",
    .help = "Eating swaps your head and your tail.",
    .ate = swap_ends,
};
