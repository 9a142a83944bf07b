#include "engine/twists/twist.h"

// Whose body, other than the head of a snake that it beats, is in a move's way.
static Cause body_in_the_way(const Game *game, const Snake *snake, const Move moves[]) {
    const Move *move = &moves[snake->index];
    for (int i = 0; i < game->snake_count; i++) {
        bool swaps = moves[i].from == move->to && moves[i].to == move->from;
        if (!swaps &&
            move_leaves_body_on(&moves[i], game, &game->snakes[i], move->to, move->heading))
            return i == snake->index ? CAUSE_SELF : CAUSE_SNAKE;
    }
    return CAUSE_NONE;
}

static void spare_the_longer(const Game *game, const Snake *snake, Move moves[]) {
    Move *move = &moves[snake->index];
    if (move->cause != CAUSE_HEAD_ON)
        return;
    for (int i = 0; i < game->snake_count; i++)
        if (i != snake->index && !moves[i].waits && moves_meet(move, &moves[i]) &&
            game->snakes[i].length >= snake->length)
            return;
    move->cause = body_in_the_way(game, snake, moves);
}

const Twist twist_duel = {
    .label = N_("duel"),
    .help = N_("When heads meet, the longer snake lives. Versus only."),
    .traits = TRAIT_VERSUS_ONLY | TRAIT_LONGER_WINS,
    .judge = spare_the_longer,
};
