#include "engine/bodies.h"

#include "engine/twists/twist.h"

void body_shorten(Game *game, Snake *snake) {
    for (Snake *body = game->snakes; body < game->snakes + game->body_count; body++) {
        if (body->owner != snake->owner)
            continue;
        snake_drop_tail(body, &game->board, game->board.stacks);
        RUN_TWISTS(game, vacated, game, body->vacated.cell);
    }
}

void body_flip(Game *game, Snake *snake) {
    for (Snake *body = game->snakes; body < game->snakes + game->body_count; body++)
        if (body->owner == snake->owner)
            snake_flip(body, &game->board);
}
