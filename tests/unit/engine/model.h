// A naive model of the rules, which keeps bodies as plain lists and searches them. A test adds
// its twist as a Variation, and takes from the engine only where things land.
#pragma once

#include "steering.h"

enum { MODEL_SIDE = 16, MODEL_CELLS = MODEL_SIDE * MODEL_SIDE };

typedef struct {
    Point at;
    Direction way; // by which the head came here
    int serial;    // the snake's moves until then; the first head has 0
    int meals;     // its foods until then, any that was here included
} ModelSegment;

typedef struct {
    ModelSegment body[MODEL_CELLS];
    int length, score, eaten, growing;
    Direction heading;
    Cause cause;
    // Of the latest tick.
    Point next;
    int eats;
    bool keeps_tail, turned, moved, died;
} ModelSnake;

typedef struct {
    const Rules *rules;
    ModelSnake snakes[MAX_SNAKES];
    Point foods[MODEL_CELLS]; // as the engine had them before the tick, less those eaten
    int food_count, tick, eaten, eaten_before;
} Model;

// Any hook may be NULL.
typedef struct {
    Rules (*rules)(uint32_t *seed);
    Direction (*steer)(const Game *game, int snake, uint32_t *seed); // eager_turn() by default
    int games, ticks;

    void (*start)(void);
    bool (*holds_course)(const ModelSnake *snake);
    // It may change `next` and `eats`.
    void (*aim)(const Model *model, ModelSnake *snake);
    // Whether a head passes through the i-th segment of a body.
    bool (*passes)(const ModelSnake *mover, const ModelSnake *other, int i);
    Cause (*judge)(const Model *model, const ModelSnake *snake, Cause cause);
    // At the start and after each tick: does what the twist does, and compares with the engine.
    void (*check)(Model *model, const Game *game);
} Variation;

typedef struct {
    int deaths[CAUSE_COUNT], wins;
} Endings;

// Plays seeded games in the engine and in the model, and fails where they differ.
Endings model_run(const Variation *variation);

// An open classic board of 8 to 12 cells a side, which may wrap, with a few foods.
Rules model_rules(uint32_t *seed, TwistId twist, int least_snakes, int most_snakes);

// Stops a head as the border would.
void model_bar(ModelSnake *snake);

Point model_step_from(const Model *model, Point at, Direction way);
int model_steps_between(const Model *model, Point a, Point b);
bool model_is_wall(const Model *model, Point at);
bool model_has_body(const Model *model, Point at);
bool model_has_food(const Model *model, Point at);
// To the nearest living head.
int model_steps_to_a_head(const Model *model, Point at);
// Whether the two heads enter one cell or swap cells.
bool model_heads_meet(const ModelSnake *a, const ModelSnake *b);
// What a head would hit among the bodies, leaving out `spared`, which may be NULL.
Cause model_body_hit(const Model *model, const ModelSnake *snake, const ModelSnake *spared);

Tile tile_at(const Game *game, Point at);

#define EACH_POINT(at, model)                                                                      \
    for (Point at = {0, 0}; (at).y < (model)->rules->height;                                       \
         (at).x = ((at).x + 1) % (model)->rules->width, (at).y += (at).x == 0)

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the name
#define EACH_SNAKE(snake, model)                                                                   \
    for (const ModelSnake *snake = (model)->snakes;                                                \
         (snake) < (model)->snakes + (model)->rules->snakes; (snake)++)
// NOLINTEND(bugprone-macro-parentheses)
