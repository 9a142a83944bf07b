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

// A piece that comes and goes, and that a head takes unless its row says otherwise.
// Its twists fill in what applies, and leave the rest zero.
typedef struct {
    PieceId kind;
    Cell cell;
    Cell from;                   // its cell before it last drifted or slid
    uint32_t slid_on;            // the tick within which it last slid there, pushed or pulled
    int meal;                    // it goes when the food of this number is eaten; 0 to 63
    bool stays;                  // it belongs to no meal
    bool portal;                 // one of a pair
    Point drift;                 // its next move, if it has wings
    int worth;                   // in points, if it is taken on the next tick
    int ticks_left, ticks_given; // of one that goes by itself
} Item;

// What the next serving of a meal is to be: see meals.h.
typedef struct {
    int task;       // the place in the running order from which twists may still set one
    bool has_place; // for its food
    Cell place;
} Meal;

typedef enum {
    INCIDENT_TAKEN,  // by a head
    INCIDENT_CAME,   // it appeared; for a mine, as a fuse; for a ring, the cell is its top left
    INCIDENT_MOVED,  // onto the cell
    INCIDENT_BROKE,  // a crate, a chest that opened, posts that fell, a mine's blast
    INCIDENT_WORKED, // an arrow steered, a crate reached a mark, a head crossed a body, hunger bit
} IncidentKind;

// Something that happened to a piece on the latest tick, for effects and sounds. Eating food is
// an EVENT_ATE instead.
typedef struct {
    PieceId piece;
    Cell cell;
    int snake; // that caused it, or NO_SNAKE
    IncidentKind kind;
} Incident;

// Incidents decide nothing, so those beyond the limit simply go unseen.
enum { MAX_INCIDENTS = 16, NO_WINNER = -1 };

typedef struct Game {
    // game_copy() takes everything above `snakes` as it is.
    Status status;
    int winner; // of a versus round
    uint32_t tick;
    uint32_t last_tick; // of a versus round, which the highest score then wins
    int tick_ms;
    int64_t time_ms; // the sum of the ticks' lengths
    int snake_count, item_count, incident_count;
    int eaten, eaten_this_tick; // foods, by all snakes
    uint32_t last_meal_tick;
    uint32_t meals_served;
    uint64_t meals_missing; // a bit for each meal number that is not on the board
    uint32_t seed;          // hidden from players

    Snake snakes[MAX_SNAKES]; // `body_count` of them
    Meal meals[MAX_FOODS];    // as many as the rules have foods
    Board board;
    Item *items; // oldest first, with room for one on every cell
    Incident incidents[MAX_INCIDENTS];
    int32_t *twist_words; // the twists' private state

    // These follow from the rules, and never change.
    // The bodies on the board: one for each snake, and after a solo snake its twin if it has one.
    // Whatever draws or avoids bodies goes by this, and seats and scores go by `snake_count`.
    int body_count;
    int goal, survive_ms; // see rules_goal() and rules_survive_ms()
    bool serves_food;     // see level_serves_food()
    bool is_plain;        // one snake, with no twist and no clock
    unsigned traits;      // of all the twists that are on
    bool *dead_ends;      // the cells that food avoids, or NULL
    int twist_count, twist_word_count;
    const struct Twist *twists[TWIST_COUNT]; // those that are on, in their running order
    int twist_offsets[TWIST_COUNT];          // into `twist_words`, by id
    Board bare_board;                        // before any snake or item
    Rules rules;

    struct {
        Cell *queue;
        bool *seen;
    } scratch; // for reach.h; no part of the state
} Game;

// `rules` must be settled, and pass rules_check().
Game *game_create(const Rules *rules, uint32_t seed);

// Starts over, as game_create() would with the same rules. Allocates nothing.
void game_reset(Game *game, uint32_t seed);

// Makes one game the same as another of the same rules. Allocates nothing.
// snapshot.c and parking.h must carry whatever this copies.
void game_copy(Game *to, const Game *from);

// A new game that is a copy.
Game *game_clone(const Game *game);

// A level to look at but not to step: no food, and a snake for each start, if any.
Game *game_create_preview(const Level *level);

void game_destroy(Game *game);

// Plays one tick of a game that is not over, with a turn or DIR_NONE for each snake.
void game_step(Game *game, const Direction turns[]);

// As game_step() in a versus round, for a tick whose turns are not all known yet: nobody dies, and
// the round does not end. A snake that would die stands still instead, and from then on, for as
// long as its bit is in `stuck`.
void game_guess(Game *game, const Direction turns[], unsigned *stuck);

// Whether the next tick would heed any turn: not while a head is on a piece with `no_turns`.
bool game_can_turn(const Game *game, int snake);

// Whether it would heed this one.
bool game_takes_turn(const Game *game, int snake, Direction turn);

// What one snake is about to do.
typedef struct {
    Cell from, to; // `to` is CELL_NONE at the border, or at a barrier such as a shield
    Direction heading;
    PieceId finds; // the item at `to`
    Cause cause;   // that it dies of
    PieceId killer;
    bool eats; // food, by itself or by its twin
    bool tail_leaves;
    bool jumps; // `to` is not beside `from`
    bool waits; // nothing of the move happens
} Move;

// What the next tick would make of a living snake's turn, if the other snakes stood still.
// It runs the tick's own judgement, so the two cannot disagree.
Move game_foresee(const Game *game, int snake, Direction turn);

// What would kill the snake then.
static inline Cause game_danger(const Game *game, int snake, Direction turn) {
    return game_foresee(game, snake, turn).cause;
}

// Whether it would die or be held up.
static inline bool game_blocks(const Game *game, int snake, Direction turn) {
    Move move = game_foresee(game, snake, turn);
    return move.cause != CAUSE_NONE || move.waits;
}

// The item on a cell, or NULL.
const Item *game_item_at(const Game *game, Cell cell);
// Where a head that enters a cell ends up: there, or at the other end of a portal.
Cell game_landing(const Game *game, Cell cell);

// The cell opposite another through the centre of the board, where a twin's head is when the
// snake's is on this one. Without a twin, the cell itself.
static inline Cell game_image(const Game *game, Cell cell) {
    return game->body_count > game->snake_count ? game->board.cell_count - 1 - cell : cell;
}

// A cell that is safe now and will not be. Show it as PIECE_THREAT.
typedef struct {
    // One that `lasts` will stand there, and stop heads from then on. Any other kills each snake
    // that has a solid segment there after that one tick's moves.
    PieceId piece;
    int ticks_left;  // 1 if the next tick is the first deadly one; 0 if there is no threat
    int ticks_given; // when it was first shown
} Threat;

// The soonest. There are none without TRAIT_THREATENS.
Threat game_threat(const Game *game, Cell cell);

// The ticks until the ground on a cell goes by itself, which count while no body is on it.
// 0 if it has no such time.
int game_ground_ticks(const Game *game, Cell cell);

// A gauge to show beside a snake's score. When it runs out, the snake loses a segment.
typedef struct {
    PieceId piece; // for its label and picture; PIECE_NONE if the game has no meter
    int ticks_left, ticks_given;
} Meter;

Meter game_meter(const Game *game, int snake);

// How far a head and a piece that glows light up the dark, in cells.
enum { HEAD_LIGHT = 4, FOOD_LIGHT = 1 };

// Whether players may see what is on a cell.
bool game_shows(const Game *game, Cell cell);

// "stopped" stands for STATUS_PLAYING in a result.
const char *status_name(Status status);

// The foods to eat to win, or 0.
static inline int game_goal(const Game *game) {
    return game->goal;
}

// What is left of a level's time to survive.
static inline int64_t game_survive_ms_left(const Game *game) {
    return MAX(0, game->survive_ms - game->time_ms - (int64_t)game->eaten * SURVIVAL_FOOD_MS);
}
