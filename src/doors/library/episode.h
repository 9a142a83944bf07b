// What lies behind a snake_game, whether it stands alone or in a batch. No argument is checked
// here.
#pragma once

#include "library/public/snake.h"
#include "library/setup.h"
#include "library/sight.h"
#include "round/round.h"

// What the games of a batch share. A game that stands alone has its own.
typedef struct {
    Setup setup;
    Sight sight;
} Common;

// Accepts NULL.
void common_destroy(Common *common);

struct snake_game {
    Game *game;
    Round *round; // which owns `game`; NULL for a fork, which has no rivals and keeps no turns
    Common *common;
};

// Gives a zeroed episode a round, which needs releasing even if this runs out of memory.
void episode_open(snake_game *episode, Common *common);
void episode_release(snake_game *episode);

void episode_reset(snake_game *episode, uint32_t seed);

// The two have setups that agree, and `to` has a round.
void episode_copy(snake_game *to, const snake_game *from);

static inline int episode_standing(const snake_game *episode) {
    const Game *game = episode->game;
    if (game->status != STATUS_PLAYING || !game->snakes[0].alive)
        return SNAKE_TERMINATED;
    return game->tick >= episode->common->setup.max_ticks ? SNAKE_TRUNCATED : SNAKE_PLAYING;
}

// Returns how it stands, and adds the change in score to `reward`.
static inline int episode_step(snake_game *episode, int action, int *reward) {
    int standing = episode_standing(episode);
    if (standing != SNAKE_PLAYING)
        return standing;
    Direction turn = (Direction)action;
    *reward -= episode->game->snakes[0].score;
    if (episode->round)
        round_step(episode->round, (Direction[MAX_SNAKES]){turn});
    else
        game_step(episode->game, &turn);
    *reward += episode->game->snakes[0].score;
    return episode_standing(episode);
}

// Returns an error for a number that is no fact.
int64_t episode_fact(const snake_game *episode, int fact);

// Returns 0 if the bytes fit the observations of so many games, or else an error.
int episode_check_view(const snake_game *episode, int count, snake_view view, const uint8_t *bytes,
                       size_t size);
