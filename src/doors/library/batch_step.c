// Thousands of games do not fit in the cache, so they are taken a few at a time, and those ahead
// are fetched meanwhile.
#include "library/batch_step.h"

#include "engine/forks.h"

#include <string.h>

enum { AHEAD = 8, RUN = 32 };

FETCH fetch_ahead(const snake_game *episode, const bool *has_ended, ptrdiff_t way) {
    game_fetch_fields(episode[way * AHEAD].game);
    game_fetch_body(episode[way * AHEAD / 2].game);
    game_fetch_tiles(episode[way * AHEAD / 4].game);
    if (has_ended[way * AHEAD / 2])
        game_fetch_start(episode[way * AHEAD / 2].game);
}

// Steps `count` games from the i-th on, or backward for a `way` of -1.
__attribute__((always_inline)) static inline void step_run(const Step *step, ptrdiff_t i, int count,
                                                           ptrdiff_t way) {
    // Copies, since any byte that is written might otherwise be a part of them.
    const snake_batch batch = *step->batch;
    const Step arrays = *step;
    for (; count > 0; count--, i += way) {
        if ((size_t)(i + way * AHEAD) < (size_t)batch.count)
            fetch_ahead(&batch.games[i], &batch.has_ended[i], way);
        snake_game *episode = &batch.games[i];
        int standing = SNAKE_PLAYING, reward = 0;
        if (batch.has_ended[i])
            episode_reset(episode, episode->game->seed + (uint32_t)batch.count);
        else
            standing = episode_step(episode, arrays.actions[i], &reward);
        arrays.rewards[i] = (float)reward;
        arrays.standings[i] = (uint8_t)standing;
        batch.has_ended[i] = standing != SNAKE_PLAYING;
    }
}

static void observe_run(const Step *step, int first, int count) {
    const snake_batch *batch = step->batch;
    const Sight *sight = &batch->common->sight;
    const snake_game *episode = batch->games + first, *end = episode + count;
    size_t size = sight_size(batch->model, step->view);
    uint8_t *bytes = step->observations + (size_t)first * size;
    if (batch->model->is_plain && step->view.radius == SNAKE_WHOLE_BOARD) {
        for (; episode < end; episode++, bytes += size) {
            memcpy(bytes, sight->ground, size);
            sight_add_plain_game(episode->game, bytes);
        }
    }
    for (; episode < end; episode++, bytes += size)
        sight_observe(sight, episode->game, step->view, bytes);
}

void batch_step(const Step *step) {
    snake_batch *batch = step->batch;
    // Going to and fro, each pass starts with the games that are still in the cache.
    bool goes_back = batch->goes_back = !batch->goes_back;
    for (int done = 0; done < batch->count; done += RUN) {
        int count = MIN(RUN, batch->count - done),
            first = goes_back ? batch->count - done - count : done;
        if (goes_back)
            step_run(step, first + count - 1, count, -1);
        else
            step_run(step, first, count, 1);
        if (step->observations)
            observe_run(step, first, count);
    }
}
