#include "engine/bodies.h"
#include "engine/twists/twist.h"

static bool is_shut_in(const Game *game, const Snake *snake) {
    for (Direction d = 0; d < DIR_NONE; d++)
        if (d != opposite(snake->heading) && !game_blocks(game, snake->index, d))
            return false;
    return true;
}

// A turn into an obstacle is not taken: the way back from it would be refused
// as a reversal, though it might be the only way out.
static void wait_instead(const Game *game, const Snake *snake, Move moves[]) {
    (void)game;
    Move *move = &moves[snake->index];
    move->waits |= move->cause != CAUSE_NONE;
    move_set_death(move, CAUSE_NONE, PIECE_NONE);
}

static void make_room(Game *game, Snake *snake, const Move *move) {
    if (!move->waits || snake->owner != snake->index || !is_shut_in(game, snake))
        return;
    if (snake->length > 1)
        body_shorten(game, snake);
    else
        body_flip(game, snake);
}

const Twist twist_zen = {
    .label = N_("zen"),
    .help = N_("Nothing can kill you. Solo only, and never ranked."),
    .traits = TRAIT_SOLO_ONLY | TRAIT_NEVER_KILLS | TRAIT_HARMLESS,
    .judge = wait_instead,
    .move = make_room,
};
