// What a twist's file fills in, and the helpers that twists share.
#pragma once

#include "engine/effort.h"
#include "engine/game.h"
#include "engine/moves.h"
#include "engine/report.h"

#include <stddef.h>

// Any hook may be NULL. Those from `start` to `served` are in the order in which they run.
typedef struct Twist {
    const char *label, *help; // marked with N_()
    unsigned traits;
    TwistSet refuses; // those with which it has no meaning; one of a pair says so

    // How many int32_t of private state it needs: see twist_state().
    int (*state_words)(const Rules *rules);
    // What it adds to the work of checking a replay, beyond what any twist costs.
    Effort (*effort)(const Rules *rules);

    // Once, before the first food.
    void (*start)(Game *game);
    // Before collisions are judged. It may send `moves[snake->index]` elsewhere, or set or
    // clear its `cause`, which so far says what the pieces on the cell ahead would do.
    void (*aim)(const Game *game, const Snake *snake, Move moves[]);
    // After collisions are judged, to overrule `moves[snake->index]`. This and `aim` alone
    // decide who dies. They cannot change the game, because game_foresee() runs them too.
    void (*judge)(const Game *game, const Snake *snake, Move moves[]);
    // Once every move is final, and before any is made.
    void (*move)(Game *game, Snake *snake, const Move *move);
    // When a segment has left a cell: a tail, or any of a snake that has died.
    void (*vacated)(Game *game, Cell cell);
    // After every snake has moved, for each item that was taken. For a twin, `snake` is its owner.
    void (*ate)(Game *game, Snake *snake, const Item *item);
    // Once a tick, when the heads have their final places.
    void (*settle)(Game *game);
    // To put down a task that comes before a meal's food, as the game's n-th serving: see meals.h.
    // Returns false, having changed nothing, if there is no room.
    bool (*set_task)(Game *game, int meal, uint32_t n);
    // When a food has been placed, as the game's n-th serving.
    void (*served)(Game *game, Item *food, uint32_t n);

    // Asked by whoever shows the board or steers: see their namesakes in game.h.
    bool (*hides)(const Game *game, Cell cell);
    Threat (*threat)(const Game *game, Cell cell);
    int (*ground_ticks)(const Game *game, Cell cell);
    Meter (*meter)(const Game *game, const Snake *snake);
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

// Has players shown and played that something happened to a piece on this tick.
void game_announce(Game *game, Incident incident);

// How many multiples of `every` the count of foods eaten reached on this tick.
static inline int milestones_reached(const Game *game, int every) {
    return game->eaten / every - (game->eaten - game->eaten_this_tick) / every;
}
