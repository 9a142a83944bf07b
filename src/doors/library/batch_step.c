#include "library/batch_step.h"

enum { AHEAD = 8, LINE_TILES = CACHE_LINE / sizeof(Tile) };

// Without this, a compiler may drop a call to a function that does nothing but prefetch.
#define INLINE static inline __attribute__((always_inline)) void

INLINE report(const BatchStep *step, bool has_ended[], ptrdiff_t i, int standing, int reward) {
    step->rewards[i] = (float)reward;
    step->terminated[i] = standing == SNAKE_TERMINATED;
    step->truncated[i] = standing == SNAKE_TRUNCATED;
    has_ended[i] = standing != SNAKE_PLAYING;
}

static void step_rounds(const BatchStep *step, size_t size) {
    snake_batch *batch = step->batch;
    for (int i = 0; i < batch->count; i++) {
        snake_game *episode = &batch->games[i];
        int standing = SNAKE_PLAYING, reward = 0;
        if (batch->has_ended[i])
            episode_reset(episode, episode->game->seed + (uint32_t)batch->count);
        else
            standing = episode_step(episode, (int)step->actions[i], &reward);
        report(step, batch->has_ended, i, standing, reward);
        if (size)
            sight_observe(&batch->common->sight, episode->game, step->view,
                          step->observations + (size_t)i * size);
    }
}

// A reset writes them all. Only the start of a large board is worth fetching.
INLINE fetch_tiles(const Tile *tiles, int count) {
    for (int cell = 0; cell < MIN(count, 256); cell += LINE_TILES)
        __builtin_prefetch(&tiles[cell]);
}

// Thousands of games do not fit in the cache, so those ahead are fetched while one is played:
// first what is parked, then the ends of a long snake, and then the tiles around the head.
INLINE fetch_ahead(const Parking *parking, const bool has_ended[], ptrdiff_t i, ptrdiff_t way) {
    const char *far = (const char *)parking_place(parking, i + way * AHEAD);
#pragma GCC unroll 8
    for (size_t at = 0; at < sizeof(Parked) + sizeof(Item); at += CACHE_LINE)
        __builtin_prefetch(far + at);

    const Parked *middle = parking_place(parking, i + way * AHEAD / 2),
                 *near = parking_place(parking, i + way * AHEAD / 4);
    const Snake *snake = &middle->snake;
    if (snake->length >= SHORT_RING) {
        __builtin_prefetch(snake_link(snake, 0));
        __builtin_prefetch(snake_link(snake, snake->length - 1));
    }
    if (has_ended[i + way * AHEAD / 2])
        fetch_tiles(middle->tiles, parking->game->board.cell_count);

    snake = &near->snake;
    const Tile *head = &near->tiles[snake->ring[snake->head & snake->mask].cell];
    __builtin_prefetch(head - LINE_TILES);
    __builtin_prefetch(head);
    __builtin_prefetch(head + LINE_TILES);
}

// `way` is 1, or -1 to begin with the last game. The structs are copies, so that a compiler knows
// that no byte which is written is a part of them.
INLINE step_parked(const snake_batch batch, const BatchStep step, size_t size, ptrdiff_t way) {
    const Parking parking = batch.common->parking;
    const Sight sight = batch.common->sight;
    uint32_t max_ticks = batch.common->setup.max_ticks;
    bool sees_board = size && step.view.radius == SNAKE_WHOLE_BOARD;
    Game *game = parking.game;
    for (ptrdiff_t left = batch.count, i = way > 0 ? 0 : left - 1; left > 0; left--, i += way) {
        Parked *parked = parking_place(&parking, i);
        parking_take(&parking, parked);
        if (left > AHEAD)
            fetch_ahead(&parking, batch.has_ended, i, way);
        int standing = SNAKE_PLAYING, reward = 0;
        if (batch.has_ended[i])
            parking_reset(&batch.common->parking, parked, game->seed + (uint32_t)batch.count);
        else
            standing = play_tick(game, NULL, max_ticks, (Direction)step.actions[i], &reward);
        report(&step, batch.has_ended, i, standing, reward);
        if (sees_board) {
            uint8_t *bytes = step.observations + (size_t)i * size;
            memcpy(bytes, sight.ground, size);
            sight_add_plain_game(game, bytes);
        } else if (size) {
            sight_observe(&sight, game, step.view, step.observations + (size_t)i * size);
        }
        parking_keep(&parking, parked);
    }
}

void batch_step(const BatchStep *step) {
    snake_batch *batch = step->batch;
    size_t size = step->observations ? sight_size(batch->model, step->view) : 0;
    // Going to and fro, each pass starts with the games that are still in the cache.
    batch->goes_back = !batch->goes_back;
    if (!batch->common->parking.game)
        step_rounds(step, size);
    else if (batch->goes_back)
        step_parked(*batch, *step, size, -1);
    else
        step_parked(*batch, *step, size, 1);
}
