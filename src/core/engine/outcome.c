#include "engine/outcome.h"

#include "engine/hash.h"

Outcome game_outcome(const Game *game) {
    Outcome outcome = {.status = game->status,
                       .winner = game->winner,
                       .ticks = game->tick,
                       .time_ms = game->time_ms,
                       .hash = game_hash(game),
                       .snake_count = game->snake_count};
    for (int i = 0; i < game->snake_count; i++) {
        outcome.snakes[i].cause = game->snakes[i].cause;
        outcome.snakes[i].killer = game->snakes[i].killer;
        outcome.snakes[i].score = game->snakes[i].score;
        outcome.snakes[i].length = game->snakes[i].length;
    }
    return outcome;
}
