// All that a racer knows and intends, shared by the files that make its choice.
#pragma once

#include "players/racer/contest.h"
#include "players/racer/escape.h"
#include "players/racer/racer.h"
#include "players/racer/skill.h"

// The longer nobody has eaten, the more it will do to get food, so it never circles for ever.
typedef enum {
    MOOD_CALM,
    MOOD_RESTLESS, // it varies its moves, which ends a stand-off
    MOOD_BOLD,     // it risks being cut off, what is shunned, and random warps
    MOOD_RECKLESS, // it risks anything
} Mood;

struct Racer {
    const Skill *skill;
    int snake;
    const Game *game; // the real one, during a choice
    Mood mood;
    uint32_t guess;  // for this tick's rehearsals
    int eaten;       // by the snake, as of the latest choice
    uint32_t fed_on; // the tick on which that last changed

    Chart chart; // of the game as it stands
    Scout *scout;
    Contest contest; // in versus only
    Escape escape;

    Route route;      // from the latest choice: an errand if it has one, and then a way on
    int errand_ticks; // how many of those moves are the errand
    uint32_t tick;    // of the latest choice
    Route tried;      // scratch
};

static inline bool has_opponents(const Racer *racer) {
    return racer->game->snake_count > 1;
}

// The pose that a move from the head would end in.
static inline Pose first_step(const Racer *racer, Direction heading) {
    const Game *game = racer->game;
    Cell head = snake_cell(&game->snakes[racer->snake], 0);
    return (Pose){board_next(&game->board, head, heading), heading, 1};
}
