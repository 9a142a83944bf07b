// The points at which a twist can act, and the helpers that twists share.
#pragma once

#include "engine/game.h"

#include <stddef.h>

// What one snake is about to do.
typedef struct {
    Cell from, to;
    Direction heading;
    Occupant finds;
    Cause cause;
    bool tail_leaves;
    bool jumps;
    bool waits; // nothing of the move happens
} Move;

// The hooks are in the order in which they run. Any may be NULL.
typedef struct Twist {
    const char *name, *help;
    // Once, before the first food.
    void (*start)(Game *game);
    // After collisions are judged, before anything moves.
    void (*move)(Game *game, Snake *snake, Move *move);
    // After every snake has moved, for each item that was eaten.
    void (*ate)(Game *game, Snake *snake, const Item *item);
    // Once a tick, when the heads have their final places.
    void (*settle)(Game *game);
    // When the game's n-th food has been placed.
    void (*served)(Game *game, Item *food, uint32_t n);
    // Asked by whoever shows the board.
    bool (*hides)(const Game *game, Cell cell);
} Twist;

const Twist *twist_get(TwistId id);

#define RUN_TWISTS(game, hook, ...)                                                                \
    do {                                                                                           \
        for (int twist = 0; twist < (game)->twist_count; twist++)                                  \
            if ((game)->twists[twist]->hook)                                                       \
                (game)->twists[twist]->hook(__VA_ARGS__);                                          \
    } while (0)

// How many multiples of `every` the count of foods eaten reached on this tick.
static inline int milestones_reached(const Game *game, int every) {
    return game->eaten / every - (game->eaten - game->eaten_this_tick) / every;
}

// A free cell more than three steps from every head, which also `suits` unless
// that is NULL. CELL_NONE if there is none.
Cell hazard_cell(const Game *game, uint64_t key, bool (*suits)(const Game *game, Cell cell));
