/* libsnake: the game's own engine, for programs that learn or search.
 *
 *     cc agent.c $(pkg-config --cflags --libs snake)
 *
 * You steer the first snake, and the computer steers any rivals. A call that can fail returns a
 * negative SNAKE_ERROR_, and snake_error() then says why. No argument makes a call abort or print,
 * though a pointer that is not NULL must be sound. Different handles may be used by different
 * threads at once, but each by only one at a time.
 *
 * Later releases may add functions, options, facts and kinds, and change none.
 */
#ifndef SNAKE_H
#define SNAKE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* ---- Errors ---- */

enum {
    SNAKE_ERROR_ARGUMENT = -1, /* nothing has changed */
    SNAKE_ERROR_MEMORY = -2,   /* reset or destroy whatever the call was changing */
    SNAKE_ERROR_TOO_LONG = -3  /* the game has outgrown what a replay may hold */
};

/* Why this thread's latest failed call failed: one line of English. */
const char *snake_error(void);

/* ---- One game ---- */

typedef struct snake_game snake_game;

/* Makes a game that is ready to step, or sets *game to NULL. `options` are words of a command
 * line, ending with NULL, such as {"--size", "12x12", "--twist=wrap", NULL}. NULL is none.
 *
 * It takes these options of `snake sim`, with the same defaults: --mode, --size, --speed, --seed,
 * --foods, --twist, --goal, --level, --daily, --seat and --max-ticks. The first --seat is yours,
 * and must be "human". Each of the others is "easy", "medium" or "hard". */
int snake_game_create(snake_game **game, const char *const options[]);

/* Accepts NULL. */
void snake_game_destroy(snake_game *game);

/* Starts afresh, as the game of `snake sim --seed`. */
int snake_game_reset(snake_game *game, uint32_t seed);

/* Makes *to a game that will go on exactly as `from` would. If *to is NULL, it is created.
 * Otherwise it must have the same options but for the seed, and is overwritten, which is quicker.
 * Rivals get their memories by playing the game again, so with them it takes as long as that. */
int snake_game_copy(snake_game **to, const snake_game *from);

/* Actions. One that the snake cannot take, such as a turn into its neck, goes straight on. */
enum { SNAKE_UP, SNAKE_RIGHT, SNAKE_DOWN, SNAKE_LEFT };

/* How a game stands. */
enum {
    SNAKE_PLAYING,
    SNAKE_TERMINATED, /* your snake is dead, or the rules have ended the game */
    SNAKE_TRUNCATED   /* it could go on, but has reached --max-ticks */
};

/* Plays a tick, and returns how the game stands. `reward`, unless it is NULL, gets the change in
 * your score. A game that has ended stays as it is. */
int snake_game_step(snake_game *game, int action, float *reward);

/* Facts about a game. */
enum {
    SNAKE_WIDTH,
    SNAKE_HEIGHT,
    SNAKE_TICK,
    SNAKE_TICK_MS, /* how long a tick lasts on screen */
    SNAKE_STANDING,
    SNAKE_WON, /* 1 or 0 */
    SNAKE_SCORE,
    SNAKE_LENGTH,
    SNAKE_HUNGER, /* the ticks until you lose a segment, or 0 without that twist */
    /* Bit N is set if action N would be heeded, and you can see no death in it were the rivals to
     * stand still. If every action is deadly, it has all that would be heeded. */
    SNAKE_ACTION_MASK
};

/* Returns a fact. None is negative. */
int64_t snake_game_get(const snake_game *game, int fact);

/* Writes the game so far as the text of a replay file, in the manner of snprintf(): it returns the
 * whole length without the NUL, and writes at most `size` bytes with it. */
int64_t snake_game_replay(const snake_game *game, char *text, size_t size);

/* ---- Observations ----
 *
 * An observation is what a player can see, as planes of one byte a cell, each in rows from the top
 * left. The first says what kind of thing is uppermost on the cell, and is all that a plain game
 * needs. The second gives a detail of these pieces, and is otherwise 0:
 *
 *   an arrow                the side that it points to: 1 up, 2 right, 4 down, 8 left
 *   food                    its shielded sides, or the two toward which it flies; and if it is a
 *                           portal, 16 times a number from 1 to 15 that it shares with its pair
 *   a bonus, fuse, threat   the ticks that are left, up to 255
 *   a warp                  its letter, with 1 for A, plus 32 if it is one-way; 0 if it is random
 */

enum { SNAKE_WHOLE_BOARD = 0, SNAKE_MAX_RADIUS = 255 };

typedef struct {
    /* SNAKE_WHOLE_BOARD, or else for the square of 2 * radius + 1 cells a side that has your head
     * in the middle. That is never rotated, and beyond the border it has wall, or the far side of
     * a board that wraps. */
    int radius;
    int planes; /* 1 or 2 */
} snake_view;

/* `size` must be the view's planes times its cells. */
int snake_game_observe(const snake_game *game, snake_view view, uint8_t *observation, size_t size);

/* The kinds of a plain game. snake_kind_get() describes them all. Each part of a snake has four:
 * add the action that a head faces, or that leads from any other segment toward the head. */
enum {
    SNAKE_KIND_FLOOR = 0,
    SNAKE_KIND_WALL = 3,
    SNAKE_KIND_FOOD = 65,
    SNAKE_KIND_HEAD = 128,
    SNAKE_KIND_BODY = 132,
    SNAKE_KIND_TAIL = 136
};

/* Later releases may add fields at the end. */
typedef struct {
    const char *name; /* such as "food" or "rival_head_up" */
    uint32_t colour;  /* to draw it in, as 0xRRGGBB */
    char letter;      /* to print it as, in ASCII */
    uint8_t is_solid; /* 1 for a segment or a piece that stops a head from any side */
} snake_kind;

/* Returns NULL for a number that is no kind. The description lasts for ever. */
const snake_kind *snake_kind_get(int kind);

/* ---- Many games ----
 *
 * A batch steps games of the same options together, which is much quicker than one by one. Each
 * array has an element for each game, and observations lie end to end.
 */

typedef struct snake_batch snake_batch;

/* Keep each game's turns, for snake_game_replay(). It slows a batch. */
enum { SNAKE_RECORD = 1 };

/* Makes 1 to 65,536 games, with up to 33,554,432 cells in all, or sets *batch to NULL. Their seeds
 * count up from --seed. `flags` is 0 or SNAKE_RECORD. */
int snake_batch_create(snake_batch **batch, const char *const options[], int count, int flags);

/* Accepts NULL. */
void snake_batch_destroy(snake_batch *batch);

int snake_batch_reset(snake_batch *batch, const uint32_t seeds[]);

/* Steps each game, and observes it unless `observations` is NULL. `size` is that of them all.
 * `terminated` and `truncated` get 1 for a game that stands so, and otherwise 0.
 *
 * A game that ended on the step before starts afresh instead, with no reward, and with its seed
 * raised by the number of games. So you always see how a game ended. */
int snake_batch_step(snake_batch *batch, const int64_t actions[], float rewards[],
                     uint8_t terminated[], uint8_t truncated[], snake_view view,
                     uint8_t *observations, size_t size);

int snake_batch_observe(const snake_batch *batch, snake_view view, uint8_t *observations,
                        size_t size);

int snake_batch_get(const snake_batch *batch, int fact, int64_t values[]);

/* One of its games, to read or to copy from, or NULL for a wrong argument. It is the batch's. */
const snake_game *snake_batch_game(const snake_batch *batch, int index);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
