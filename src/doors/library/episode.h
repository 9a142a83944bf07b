// What lies behind a snake_game, whether it stands alone or in a batch. No argument is checked
// here.
#pragma once

#include "engine/parking.h"
#include "library/public/snake.h"
#include "library/setup.h"
#include "library/sight.h"
#include "round/round.h"

// What the games of a batch share. A game that stands alone has its own.
typedef struct {
    Setup setup;
    Sight sight;
    Parking parking; // zeroed if the games have rounds
    bool forgets_turns;
} Common;

// Accepts NULL.
void common_destroy(Common *common);

struct snake_game {
    Game *game;     // see episode_game()
    Round *round;   // which owns `game`, or NULL if it is parked
    Parked *parked; // in a batch of plain games that keeps no turns, which all share `game`
    Common *common;
};

// The game, until another episode of the same batch is used.
static inline Game *episode_game(const snake_game *episode) {
    if (episode->parked)
        parking_take(&episode->common->parking, episode->parked);
    return episode->game;
}

// Gives a zeroed episode a round, which needs releasing even if this runs out of memory.
void episode_open(snake_game *episode, Common *common);
void episode_release(snake_game *episode);

void episode_reset(snake_game *episode, uint32_t seed);

// The two have setups that agree, and `to` has a round.
void episode_copy(snake_game *to, const snake_game *from);

static inline int standing_of(const Game *game, uint32_t max_ticks) {
    if (game->status != STATUS_PLAYING || !game->snakes[0].alive)
        return SNAKE_TERMINATED;
    return game->tick >= max_ticks ? SNAKE_TRUNCATED : SNAKE_PLAYING;
}

// Plays a tick unless the game has ended, and returns how it stands. `round` is the game's, or
// NULL. The change in score is added to `reward`.
static inline int play_tick(Game *game, Round *round, uint32_t max_ticks, Direction turn,
                            int *reward) {
    if (standing_of(game, max_ticks) == SNAKE_PLAYING) {
        *reward -= game->snakes[0].score;
        if (round)
            round_step(round, (Direction[MAX_SNAKES]){turn});
        else
            game_step(game, &turn);
        *reward += game->snakes[0].score;
    }
    return standing_of(game, max_ticks);
}

// The same for an episode that has a round.
int episode_step(snake_game *episode, int action, int *reward);

// Returns an error for a number that is no fact.
int64_t episode_fact(const snake_game *episode, int fact);

// Returns 0 if the bytes fit the observations of so many games, or else an error.
int episode_check_view(const snake_game *episode, int count, snake_view view, const uint8_t *bytes,
                       size_t size);
