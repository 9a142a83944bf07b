// Thousands of games do not fit in the cache, so those ahead are fetched while one is played.
#include "library/batch_step.h"

#include "engine/forks.h"

#include <string.h>

enum { AHEAD = 8 };

// Inlined with constant arguments, so that the commonest case has a loop of its own.
#define LOOP static inline __attribute__((always_inline)) void

FETCH fetch_ahead(const snake_batch *batch, ptrdiff_t i, ptrdiff_t way) {
    ptrdiff_t far = i + way * AHEAD, middle = i + way * AHEAD / 2, near = i + way * AHEAD / 4;
    game_fetch_fields(batch->games[far].game);
    game_fetch_body(batch->games[middle].game);
    game_fetch_tiles(batch->games[near].game);
    if (batch->has_ended[middle])
        game_fetch_start(batch->games[middle].game);
}

LOOP step_one(const snake_batch *batch, const Step *step, ptrdiff_t i, snake_game episode) {
    int standing = SNAKE_PLAYING, reward = 0;
    if (batch->has_ended[i])
        episode_reset(&batch->games[i], episode.game->seed + (uint32_t)batch->count);
    else
        standing = episode_step(&episode, step->actions[i], &reward);
    step->rewards[i] = (float)reward;
    step->standings[i] = (uint8_t)standing;
    batch->has_ended[i] = standing != SNAKE_PLAYING;
}

// `way` is 1, or -1 to begin with the last game. `is_plain` is for forks of a plain game whose
// whole board is observed. The structs are copies, which no byte that is written can be a part of.
LOOP step_each(const snake_batch batch, const Step step, ptrdiff_t way, bool is_plain) {
    const Sight sight = batch.common->sight;
    size_t size = step.observations ? sight_size(batch.model, step.view) : 0;
    for (ptrdiff_t left = batch.count, i = way > 0 ? 0 : left - 1; left > 0; left--, i += way) {
        Game *game = batch.games[i].game;
        uint8_t *bytes = size ? step.observations + (size_t)i * size : NULL;
        if (left > AHEAD)
            fetch_ahead(&batch, i, way);
        if (is_plain && size) {
            if (left > AHEAD)
                fetch_bytes(bytes + way * AHEAD / 2 * (ptrdiff_t)size, size);
            memcpy(bytes, sight.ground, size);
            step_one(&batch, &step, i, (snake_game){game, NULL, batch.common});
            sight_add_plain_game(game, bytes);
        } else {
            step_one(&batch, &step, i, batch.games[i]);
            if (size)
                sight_observe(&sight, game, step.view, bytes);
        }
    }
}

void batch_step(const Step *step) {
    snake_batch *batch = step->batch;
    // Going to and fro, each pass starts with the games that are still in the cache.
    batch->goes_back = !batch->goes_back;
    if (!batch->forks || !batch->model->is_plain || step->view.radius != SNAKE_WHOLE_BOARD)
        step_each(*batch, *step, 1, false);
    else if (batch->goes_back)
        step_each(*batch, *step, -1, true);
    else
        step_each(*batch, *step, 1, true);
}
