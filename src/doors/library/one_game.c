// The calls on one game.
#include "library/episode.h"
#include "library/errors.h"

#include <stdio.h>
#include <string.h>

// The arguments of a call that needs memory.
typedef struct {
    snake_game *game;
    const snake_game *from;
    const char *const *options;
    int action;
    int reward;
    char *text;
} GameCall;

void snake_game_destroy(snake_game *game) {
    if (!game)
        return;
    episode_release(game);
    common_destroy(game->common);
    free(game);
}

// From the options, or as a copy.
static int create(void *context) {
    GameCall *call = context;
    call->game = allocate(1, sizeof *call->game);
    Common *common = call->game->common = allocate(1, sizeof *common);
    Error error;
    if (call->from)
        common->setup = call->from->common->setup;
    else if (!setup_read(&common->setup, call->options, &error))
        return refuse(SNAKE_ERROR_ARGUMENT, "%s", error.text);
    episode_open(call->game, common);
    sight_init(&common->sight, call->game->game);
    if (call->from)
        episode_copy(call->game, call->from);
    return 0;
}

static int create_or_leave_none(snake_game **game, GameCall call) {
    int result = guard_memory(create, &call);
    if (result < 0)
        snake_game_destroy(call.game);
    *game = result < 0 ? NULL : call.game;
    return result;
}

int snake_game_create(snake_game **game, const char *const options[]) {
    return game ? create_or_leave_none(game, (GameCall){.options = options}) : refuse_null("game");
}

int snake_game_reset(snake_game *game, uint32_t seed) {
    if (!game)
        return refuse_null("game");
    episode_reset(game, seed);
    return 0;
}

static int copy(void *context) {
    GameCall *call = context;
    episode_copy(call->game, call->from);
    return 0;
}

int snake_game_copy(snake_game **to, const snake_game *from) {
    if (!to || !from)
        return refuse_null(to ? "from" : "to");
    if (!*to)
        return create_or_leave_none(to, (GameCall){.from = from});
    if (!setups_agree(&(*to)->common->setup, &from->common->setup))
        return refuse(SNAKE_ERROR_ARGUMENT, "the two games have different options");
    return *to == from ? 0 : guard_memory(copy, &(GameCall){.game = *to, .from = from});
}

static int step(void *context) {
    GameCall *call = context;
    return episode_step(call->game, call->action, &call->reward);
}

int snake_game_step(snake_game *game, int action, float *reward) {
    if (!game)
        return refuse_null("game");
    if (action < SNAKE_UP || action > SNAKE_LEFT)
        return refuse(SNAKE_ERROR_ARGUMENT, "%d is not an action; use 0 to 3", action);
    GameCall call = {.game = game, .action = action};
    int result = guard_memory(step, &call);
    if (reward)
        *reward = (float)call.reward;
    return result;
}

int64_t snake_game_get(const snake_game *game, int fact) {
    return game ? episode_fact(game, fact) : refuse_null("game");
}

int snake_game_observe(const snake_game *game, snake_view view, uint8_t *observation, size_t size) {
    int result = game ? episode_check_view(game, 1, view, observation, size) : refuse_null("game");
    if (game && result == 0)
        sight_observe(&game->common->sight, episode_game(game), view, observation);
    return result;
}

static int write_replay(void *context) {
    GameCall *call = context;
    Replay replay = *round_replay(call->from->round);
    // With another seed, a day's rules are not that day's game.
    if (replay.seed != call->from->common->setup.start.seed)
        replay.rules.daily = 0;
    call->text = replay_write(&replay);
    return 0;
}

int64_t snake_game_replay(const snake_game *game, char *text, size_t size) {
    if (!game || (!text && size > 0))
        return refuse_null(game ? "text" : "game");
    if (!game->round || game->round->forgets_turns)
        return refuse(SNAKE_ERROR_ARGUMENT, "this game is from a batch that does not record");
    GameCall call = {.from = game};
    if (guard_memory(write_replay, &call) < 0)
        return SNAKE_ERROR_MEMORY;
    size_t length = strlen(call.text);
    bool fits = length <= MAX_REPLAY_BYTES && !round_is_too_long(game->round);
    if (fits)
        snprintf(text, MIN(size, length + 1), "%s", call.text);
    free(call.text);
    return fits ? (int64_t)length
                : refuse(SNAKE_ERROR_TOO_LONG,
                         "the game is too long for a replay; lower --max-ticks");
}
