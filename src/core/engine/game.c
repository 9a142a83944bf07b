#include "engine/game.h"

#include "base/memory.h"
#include "engine/items.h"
#include "engine/starts.h"
#include "engine/tick.h"
#include "engine/twists/twist.h"

#include <stdlib.h>

static Game *lay_out(const Rules *rules, uint32_t seed) {
    Game *game = allocate(1, sizeof *game);
    game->rules = *rules;
    game->seed = seed;
    game->tick_ms = rules->tick_ms;
    game->winner = NO_WINNER;
    game->snake_count = rules->snakes;
    board_init(&game->board, rules);

    int length = mode_get(rules->mode)->length;
    for (int i = 0; i < rules->snakes; i++) {
        Snake *snake = &game->snakes[i];
        snake_init(snake, i, &game->board, start_of(rules, seed, i), rules->has_level ? 1 : length);
        snake->growing = rules->has_level ? length - 1 : 0;
    }
    return game;
}

Game *game_create(const Rules *rules, uint32_t seed) {
    Game *game = lay_out(rules, seed);
    game->meals_missing = UINT64_MAX >> (MAX_FOODS - rules->foods);
    for (TwistId id = 0; id < TWIST_COUNT; id++)
        if (twists_have(rules->twists, id))
            game->twists[game->twist_count++] = twist_get(id);
    RUN_TWISTS(game, start, game);
    items_serve(game);
    tick_decide(game);
    return game;
}

Game *game_create_preview(const Level *level) {
    Rules rules = {.has_level = true, .level = *level};
    rules_settle(&rules);
    rules.snakes = level->start_count;
    return lay_out(&rules, 0);
}

void game_destroy(Game *game) {
    if (!game)
        return;
    for (int i = 0; i < game->snake_count; i++)
        snake_release(&game->snakes[i]);
    board_release(&game->board);
    free(game);
}

bool game_shows(const Game *game, Cell cell) {
    for (int i = 0; i < game->twist_count; i++)
        if (game->twists[i]->hides && game->twists[i]->hides(game, cell))
            return false;
    return true;
}

const char *status_name(Status status) {
    static const char *const names[] = {"stopped", "dead", "won", "over"};
    return names[status];
}
