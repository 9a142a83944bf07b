#include "engine/twists/twist.h"

static bool is_shut_in(const Game *game, const Snake *snake) {
    for (Direction d = 0; d < DIR_NONE; d++)
        if (d != opposite(snake->heading) && game_danger(game, snake->index, d) == CAUSE_NONE)
            return false;
    return true;
}

// A turn into an obstacle is not taken: the way back from it would be refused
// as a reversal, though it might be the only way out.
static void wait_instead(Game *game, Snake *snake, Move *move) {
    if (move->cause == CAUSE_NONE)
        return;
    move->waits = true;
    if (!is_shut_in(game, snake))
        return;
    if (snake->length > 1)
        snake_drop_tail(snake, &game->board);
    else
        snake_flip(snake);
}

const Twist twist_zen = {
    .name = "zen",
    .help = "Nothing can kill you. Solo only, and never ranked.",
    .move = wait_instead,
};
