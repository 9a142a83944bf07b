#include "library/episode.h"

#include "library/errors.h"

#include <string.h>

void common_destroy(Common *common) {
    if (!common)
        return;
    parking_release(&common->parking);
    sight_release(&common->sight);
    free(common);
}

void episode_open(snake_game *episode, Common *common) {
    episode->common = common;
    episode->round = allocate(1, sizeof(Round));
    round_begin(episode->round, &common->setup.start, common->setup.start.seats);
    episode->game = episode->round->game;
}

void episode_release(snake_game *episode) {
    if (episode->round)
        round_release(episode->round);
    free(episode->round);
}

void episode_reset(snake_game *episode, uint32_t seed) {
    if (episode->round) {
        episode->round->forgets_turns = episode->common->forgets_turns;
        round_restart(episode->round, seed);
    } else {
        const Parking *parking = &episode->common->parking;
        parking_take(parking, episode->parked);
        parking_reset(parking, episode->parked, seed);
        parking_keep(parking, episode->parked);
    }
}

int episode_step(snake_game *episode, int action, int *reward) {
    return play_tick(episode->game, episode->round, episode->common->setup.max_ticks,
                     (Direction)action, reward);
}

// A rival's choices depend on what it has seen and planned, which only playing can give it.
static void play_again(snake_game *to, const snake_game *from) {
    const Replay *replay = &from->round->replay;
    episode_reset(to, replay->seed);
    for (size_t next = 0; to->game->tick < from->game->tick;) {
        Direction turn = DIR_NONE;
        for (; next < replay->turn_count && replay->turns[next].tick == to->game->tick; next++)
            if (replay->turns[next].snake == 0)
                turn = replay->turns[next].direction;
        episode_step(to, (int)turn, &(int){0});
    }
}

void episode_copy(snake_game *to, const snake_game *from) {
    const Game *game = episode_game(from);
    if (game->snake_count > 1) {
        play_again(to, from);
        return;
    }
    Replay *replay = &to->round->replay;
    size_t count = from->round ? from->round->replay.turn_count : 0;
    replay->turns = reserve(replay->turns, &replay->turn_capacity, count, sizeof(Turn));
    if (count > 0)
        memcpy(replay->turns, from->round->replay.turns, count * sizeof(Turn));
    replay->turn_count = count;
    replay->seed = game->seed;
    to->round->forgets_turns = !from->round || from->round->forgets_turns;
    game_copy(to->game, game);
}

int64_t episode_fact(const snake_game *episode, int fact) {
    const Game *game = episode_game(episode);
    // clang-format off
    switch (fact) {
    case SNAKE_WIDTH:       return game->board.width;
    case SNAKE_HEIGHT:      return game->board.height;
    case SNAKE_TICK:        return game->tick;
    case SNAKE_TICK_MS:     return game->tick_ms;
    case SNAKE_STANDING:    return standing_of(game, episode->common->setup.max_ticks);
    case SNAKE_WON:         return game->status == STATUS_WON || game->winner == 0;
    case SNAKE_SCORE:       return game->snakes[0].score;
    case SNAKE_LENGTH:      return game->snakes[0].length;
    case SNAKE_HUNGER:      return MAX(0, game_meter(game, 0).ticks_left);
    case SNAKE_ACTION_MASK: return sight_action_mask(game);
    default:                return refuse(SNAKE_ERROR_ARGUMENT, "%d is not a fact", fact);
    }
    // clang-format on
}

int episode_check_view(const snake_game *episode, int count, snake_view view, const uint8_t *bytes,
                       size_t size) {
    if (!bytes)
        return refuse_null("observation");
    if (view.radius < 0 || view.radius > SNAKE_MAX_RADIUS)
        return refuse(SNAKE_ERROR_ARGUMENT, "%d is not a radius; use 1 to %d, or 0 for the board",
                      view.radius, SNAKE_MAX_RADIUS);
    if (view.planes < 1 || view.planes > PLANE_COUNT)
        return refuse(SNAKE_ERROR_ARGUMENT, "a view has 1 or 2 planes, not %d", view.planes);
    unsigned long long needed = (unsigned long long)count * sight_size(episode->game, view);
    if (size != needed)
        return refuse(SNAKE_ERROR_ARGUMENT, "the size must be %llu bytes, not %llu", needed,
                      (unsigned long long)size);
    return 0;
}
