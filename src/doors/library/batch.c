// The calls on a batch.
#include "library/batch_step.h"
#include "library/errors.h"

enum { MAX_GAMES = 1 << 16, MAX_BATCH_CELLS = 1 << 25 };

void snake_batch_destroy(snake_batch *batch) {
    if (!batch)
        return;
    for (int i = 0; i < batch->count; i++)
        episode_release(&batch->games[i]);
    common_destroy(batch->common);
    game_destroy(batch->model);
    free(batch->has_ended);
    free(batch->games);
    free(batch);
}

typedef struct {
    snake_batch *batch;
    const char *const *options;
    int count, flags;
} Order;

static int create(void *context) {
    Order *order = context;
    snake_batch *batch = order->batch = allocate(1, sizeof *batch);
    batch->common = allocate(1, sizeof(Common));
    const Replay *start = &batch->common->setup.start;
    Error error;
    if (!setup_read(&batch->common->setup, order->options, &error))
        return refuse(SNAKE_ERROR_ARGUMENT, "%s", error.text);
    int most = MIN(MAX_GAMES, MAX_BATCH_CELLS / (start->rules.width * start->rules.height));
    if (order->count < 1 || order->count > most)
        return refuse(SNAKE_ERROR_ARGUMENT, "a batch holds 1 to %d games of this size, not %d",
                      most, order->count);

    batch->model = game_create(&start->rules, start->seed);
    sight_init(&batch->common->sight, batch->model);
    batch->games = allocate((size_t)order->count, sizeof *batch->games);
    batch->has_ended = allocate((size_t)order->count, sizeof(bool));
    batch->count = order->count;
    // Rivals can be copied only by playing their game again.
    batch->common->forgets_turns = start->rules.snakes == 1 && !(order->flags & SNAKE_RECORD);
    if (batch->model->is_plain && batch->common->forgets_turns)
        parking_init(&batch->common->parking, batch->model, batch->count);
    for (int i = 0; i < batch->count; i++) {
        if (batch->common->parking.game)
            batch->games[i] = (snake_game){
                batch->model, NULL, parking_place(&batch->common->parking, i), batch->common};
        else
            episode_open(&batch->games[i], batch->common);
        episode_reset(&batch->games[i], start->seed + (uint32_t)i);
    }
    return 0;
}

int snake_batch_create(snake_batch **batch, const char *const options[], int count, int flags) {
    if (!batch)
        return refuse_null("batch");
    Order order = {NULL, options, count, flags};
    int result = flags & ~SNAKE_RECORD ? refuse(SNAKE_ERROR_ARGUMENT, "%d is not a flag", flags)
                                       : guard_memory(create, &order);
    if (result < 0)
        snake_batch_destroy(order.batch);
    *batch = result < 0 ? NULL : order.batch;
    return result;
}

int snake_batch_reset(snake_batch *batch, const uint32_t seeds[]) {
    if (!batch || !seeds)
        return refuse_null(batch ? "seeds" : "batch");
    for (int i = 0; i < batch->count; i++) {
        episode_reset(&batch->games[i], seeds[i]);
        batch->has_ended[i] = false;
    }
    return 0;
}

static int step_all(void *context) {
    batch_step(context);
    return 0;
}

static int check_actions(const int64_t actions[], int count) {
    for (int i = 0; i < count; i++)
        if (actions[i] < SNAKE_UP || actions[i] > SNAKE_LEFT)
            return refuse(SNAKE_ERROR_ARGUMENT, "%lld, for game %d, is not an action; use 0 to 3",
                          (long long)actions[i], i);
    return 0;
}

int snake_batch_step(snake_batch *batch, const int64_t actions[], float rewards[],
                     uint8_t terminated[], uint8_t truncated[], snake_view view,
                     uint8_t *observations, size_t size) {
    if (!batch || !actions || !rewards)
        return refuse_null(!batch ? "batch" : !actions ? "actions" : "rewards");
    if (!terminated || !truncated)
        return refuse_null(terminated ? "truncated" : "terminated");
    if (check_actions(actions, batch->count) ||
        (observations && episode_check_view(batch->games, batch->count, view, observations, size)))
        return SNAKE_ERROR_ARGUMENT;
    return guard_memory(
        step_all, &(BatchStep){batch, actions, rewards, terminated, truncated, observations, view});
}

int snake_batch_observe(const snake_batch *batch, snake_view view, uint8_t *observations,
                        size_t size) {
    if (!batch)
        return refuse_null("batch");
    if (episode_check_view(batch->games, batch->count, view, observations, size))
        return SNAKE_ERROR_ARGUMENT;
    for (int i = 0; i < batch->count; i++)
        sight_observe(&batch->common->sight, episode_game(&batch->games[i]), view,
                      observations + (size_t)i * sight_size(batch->model, view));
    return 0;
}

int snake_batch_get(const snake_batch *batch, int fact, int64_t values[]) {
    if (!batch || !values)
        return refuse_null(batch ? "values" : "batch");
    if (episode_fact(batch->games, fact) < 0)
        return SNAKE_ERROR_ARGUMENT;
    for (int i = 0; i < batch->count; i++) {
        values[i] = episode_fact(&batch->games[i], fact);
    }
    return 0;
}

const snake_game *snake_batch_game(const snake_batch *batch, int index) {
    if (batch && index >= 0 && index < batch->count)
        return &batch->games[index];
    refuse(SNAKE_ERROR_ARGUMENT, "the batch has no game %d", index);
    return NULL;
}
