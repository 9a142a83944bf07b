// What a twist's file fills in, and the helpers that twists share.
#pragma once

#include "engine/effort.h"
#include "engine/game.h"
#include "engine/report.h"

#include <stddef.h>

// Any hook may be NULL. Those from `start` to `served` are in the order in which they run.
typedef struct Twist {
    const char *label, *help; // marked with N_()
    unsigned traits;

    // How many int32_t of private state it needs: see twist_state().
    int (*state_words)(const Rules *rules);
    // What it adds to the work of checking a replay, beyond what any twist costs.
    Effort (*effort)(const Rules *rules);

    // Once, before the first food.
    void (*start)(Game *game);
    // Before collisions are judged. It may send the head elsewhere with move_aim(), or set or
    // clear `cause`, which so far says what the pieces on the cell ahead would do.
    void (*aim)(const Game *game, const Snake *snake, Move *move);
    // After collisions are judged, to overrule `moves[snake->index]`. This and `aim` alone
    // decide who dies. They cannot change the game, because game_foresee() runs them too.
    void (*judge)(const Game *game, const Snake *snake, Move moves[]);
    // Once every move is final, and before any is made.
    void (*move)(Game *game, Snake *snake, const Move *move);
    // After every snake has moved, for each item that was taken.
    void (*ate)(Game *game, Snake *snake, const Item *item);
    // Once a tick, when the heads have their final places.
    void (*settle)(Game *game);
    // When the game's n-th food has been placed.
    void (*served)(Game *game, Item *food, uint32_t n);

    // Asked by whoever shows the board.
    bool (*hides)(const Game *game, Cell cell);
    // Adds its fields to the state line, the same ones on every tick.
    void (*report)(const Game *game, Report *report);
} Twist;

const Twist *twist_get(int id);

// The ids in the order in which the twists act.
extern const TwistId twist_order[TWIST_COUNT];

// A twist's own words, which begin as zeros and are copied and hashed with the game. Cast
// them to a struct of int32_t only, so that the hash is the same on every machine.
static inline void *twist_state(const Game *game, TwistId id) {
    return game->twist_words + game->twist_offsets[id];
}

#define WORDS_IN(type) ((int)(sizeof(type) / sizeof(int32_t)))

#define RUN_TWISTS(game, hook, ...)                                                                \
    do {                                                                                           \
        for (int twist = 0; twist < (game)->twist_count; twist++)                                  \
            if ((game)->twists[twist]->hook)                                                       \
                (game)->twists[twist]->hook(__VA_ARGS__);                                          \
    } while (0)

// Plans a move afresh, for one step in a direction.
void move_aim(Move *move, const Game *game, const Snake *snake, Direction heading);

// Has players shown and played that something happened to a piece on this tick.
void game_announce(Game *game, PieceId piece, Cell cell, int snake);

// How many multiples of `every` the count of foods eaten reached on this tick.
static inline int milestones_reached(const Game *game, int every) {
    return game->eaten / every - (game->eaten - game->eaten_this_tick) / every;
}
