// One game: create it from rules and a seed, step it with turns, read its fields.
// Only the engine writes them. The same calls give the same game on every machine.
#pragma once

#include "engine/snake.h"

typedef enum {
    STATUS_PLAYING,
    STATUS_DEAD, // solo
    STATUS_WON,  // solo
    STATUS_OVER, // versus
    STATUS_COUNT,
} Status;

// Something to eat, for good or ill.
typedef struct {
    Occupant kind;
    Cell cell;
    Cell from;   // its cell before it last drifted
    int meal;    // shared by a food, its portal partner and its poison; 0 to 63
    bool portal; // one of a pair
    Point drift; // its next move, if it has wings
    int worth;   // of a bonus, if it is eaten on the next tick
    int ticks_left, ticks_given;
} Item;

enum { MAX_ITEMS = 2 * MAX_FOODS + 1, NO_WINNER = -1 };

typedef struct Game {
    Status status;
    int winner; // of a versus round
    uint32_t tick;
    int tick_ms;
    int snake_count, item_count;
    Snake snakes[MAX_SNAKES];
    Board board;
    Item items[MAX_ITEMS];

    int eaten, eaten_this_tick; // foods, by all snakes
    uint32_t last_meal_tick;
    uint32_t meals_served;
    uint64_t meals_missing; // a bit for each meal number that is not on the board
    int twist_count;
    const struct Twist *twists[TWIST_COUNT];
    uint32_t seed; // hidden from players
    Rules rules;
} Game;

// `rules` must be settled.
Game *game_create(const Rules *rules, uint32_t seed);

// A level to look at but not to step: no food, and a snake for each start, if any.
Game *game_create_preview(const Level *level);

void game_destroy(Game *game);

// Plays one tick of a game that is not over, with a turn or DIR_NONE for each snake.
void game_step(Game *game, const Direction turns[]);

// Whether the next tick would heed this turn.
bool game_takes_turn(const Game *game, int snake, Direction turn);

// What would kill a snake that stepped this way while the others stood still.
Cause game_danger(const Game *game, int snake, Direction direction);

// The item on a cell, or NULL.
const Item *game_item_at(const Game *game, Cell cell);
// Where a head that enters a cell ends up: there, or at the other end of a portal.
Cell game_landing(const Game *game, Cell cell);

// How far a head and a food light up the dark, in cells.
enum { HEAD_LIGHT = 4, FOOD_LIGHT = 1 };

// Whether players may see what is on a cell.
bool game_shows(const Game *game, Cell cell);

// "stopped" stands for STATUS_PLAYING in a result.
const char *status_name(Status status);

static inline int game_goal(const Game *game) {
    return game->rules.has_level ? game->rules.level.goal : 0;
}
