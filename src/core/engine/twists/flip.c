#include "engine/bodies.h"
#include "engine/twists/twist.h"

static void swap_ends(Game *game, Snake *snake, const Item *item) {
    // A snake and its twin may both eat on one tick.
    if (item->kind == PIECE_FOOD && !(snake->events & EVENT_FLIPPED))
        body_flip(game, snake);
}

const Twist twist_flip = {
    .label = N_("flip"),
    .help = N_("Eating swaps your head and your tail."),
    .traits = TRAIT_SWAPS_ENDS | TRAIT_HARMLESS,
    .ate = swap_ends,
};
