// One tick, in the order of docs/rules.md.
#include "engine/tick.h"

#include "engine/items.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

#include <assert.h>

// The steps are inlined so that the compiler can drop the loops over snakes
// from a solo game, which keeps it fast without a second copy of the rules.
#define STEP static inline __attribute__((always_inline))

STEP bool takes_turn(const Game *game, const Snake *snake, Direction turn) {
    if (turn == DIR_NONE || turn == snake->heading)
        return false;
    return turn != opposite(snake->heading) || (game->tick == 0 && snake->length == 1);
}

bool game_takes_turn(const Game *game, int snake, Direction turn) {
    return game->snakes[snake].alive && takes_turn(game, &game->snakes[snake], turn);
}

STEP Move aim(const Game *game, const Snake *snake, Direction turn) {
    Move move = {.heading = takes_turn(game, snake, turn) ? turn : snake->heading,
                 .from = snake_cell(snake, 0)};
    move.to = board_next(&game->board, move.from, move.heading);
    if (move.to == CELL_ANYWHERE) {
        uint32_t n = game->tick * MAX_SNAKES + (uint32_t)snake->index;
        move.to = board_draw_free(&game->board, random_key(game->seed, STREAM_WARP, n));
        move.jumps = true;
    }
    move.finds = move.to == CELL_NONE ? OCCUPANT_NONE : game->board.tiles[move.to].occupant;
    move.tail_leaves = move.finds != OCCUPANT_FOOD && snake->growing == 0;
    return move;
}

// What snake `who` would hit on a cell, given which tails are leaving.
STEP Cause obstacle(const Game *game, int who, Cell cell, const Move moves[]) {
    if (cell == CELL_NONE)
        return CAUSE_WALL;
    Tile tile = game->board.tiles[cell];
    if (tile.occupant >= OCCUPANT_SNAKE) {
        int owner = tile.occupant - OCCUPANT_SNAKE;
        const Snake *snake = &game->snakes[owner];
        if (!moves[owner].tail_leaves || cell != snake_cell(snake, snake->length - 1))
            return owner == who ? CAUSE_SELF : CAUSE_SNAKE;
    }
    return tile_is_solid(tile) ? CAUSE_WALL : CAUSE_NONE;
}

Cause game_danger(const Game *game, int snake, Direction direction) {
    Move moves[MAX_SNAKES] = {0};
    moves[snake].tail_leaves = game->snakes[snake].growing == 0;
    Cell to = board_next(&game->board, snake_cell(&game->snakes[snake], 0), direction);
    if (to == CELL_ANYWHERE)
        return game->board.free_count > 0 ? CAUSE_NONE : CAUSE_WALL;
    return obstacle(game, snake, to, moves);
}

STEP Cause judge(const Game *game, int who, const Move moves[], int count) {
    const Move *move = &moves[who];
    Cause cause = obstacle(game, who, move->to, moves);
    for (int i = 0; i < count && cause != CAUSE_WALL; i++) {
        if (i == who || !game->snakes[i].alive)
            continue;
        if (moves[i].to == move->to || (moves[i].to == move->from && moves[i].from == move->to))
            return CAUSE_HEAD_ON;
    }
    return cause;
}

// Frees the cells that a snake gives up: its tail, or its whole body if it dies.
STEP void leave(Game *game, Snake *snake, const Move *move) {
    if (move->heading != snake->heading)
        snake->events |= EVENT_TURNED;
    snake->heading = move->heading;
    if (move->cause != CAUSE_NONE) {
        snake->alive = false;
        snake->cause = move->cause;
        snake->events |= EVENT_DIED;
        snake_lift(snake, &game->board);
    } else if (move->tail_leaves) {
        snake_drop_tail(snake, &game->board);
    } else if (move->finds != OCCUPANT_FOOD) {
        snake->growing--;
    }
}

STEP void arrive(Game *game, Snake *snake, const Move *move, Item *found) {
    if (move->finds != OCCUPANT_NONE && move->finds < OCCUPANT_SNAKE)
        *found = items_take(game, move->to);
    snake_push_head(snake, &game->board, move->to);
    snake->events |= EVENT_MOVED | (move->jumps ? EVENT_JUMPED : 0);
}

static void eat(Game *game, Snake *snake, const Item *item) {
    if (item->kind == OCCUPANT_FOOD) {
        snake->score += mode_get(game->rules.mode)->points;
        snake->eaten++;
        snake->events |= EVENT_ATE;
        game->eaten++;
        game->eaten_this_tick++;
        game->last_meal_tick = game->tick;
        items_clear_meal(game, item->meal);
    }
    RUN_TWISTS(game, ate, game, snake, item);
}

// The living snake with the highest score, unless two share it.
static int leader(const Game *game) {
    int best = NO_WINNER, best_score = -1;
    for (int i = 0; i < game->snake_count; i++) {
        const Snake *snake = &game->snakes[i];
        if (snake->alive && snake->score >= best_score) {
            best = snake->score > best_score ? i : NO_WINNER;
            best_score = snake->score;
        }
    }
    return best;
}

STEP void decide(Game *game, int count) {
    int alive = 0, goal = game_goal(game);
    bool complete = game->board.free_count == 0 && !items_have_food(game);
    for (int i = 0; i < count; i++) {
        alive += game->snakes[i].alive;
        complete |= goal > 0 && game->snakes[i].eaten >= goal;
    }
    if (count == 1) {
        game->status = !alive ? STATUS_DEAD : complete ? STATUS_WON : STATUS_PLAYING;
    } else if (alive <= 1 || complete || game->tick >= VERSUS_TICK_LIMIT) {
        game->status = STATUS_OVER;
        game->winner = leader(game);
    }
}

void tick_decide(Game *game) {
    decide(game, game->snake_count);
}

STEP void step(Game *game, const Direction turns[], int count) {
    Snake *snakes = game->snakes;
    Move moves[MAX_SNAKES];
    Item found[MAX_SNAKES];
    for (int i = 0; i < count; i++) {
        snakes[i].events = 0;
        found[i].kind = OCCUPANT_NONE;
        moves[i] = snakes[i].alive ? aim(game, &snakes[i], turns[i]) : (Move){.waits = true};
    }
    game->tick++;
    game->eaten_this_tick = 0;

    for (int i = 0; i < count; i++)
        if (!moves[i].waits)
            moves[i].cause = judge(game, i, moves, count);
    for (int i = 0; i < count; i++)
        if (!moves[i].waits)
            RUN_TWISTS(game, move, game, &snakes[i], &moves[i]);
    for (int i = 0; i < count; i++)
        if (!moves[i].waits)
            leave(game, &snakes[i], &moves[i]);
    for (int i = 0; i < count; i++)
        if (!moves[i].waits && snakes[i].alive)
            arrive(game, &snakes[i], &moves[i], &found[i]);
    for (int i = 0; i < count; i++)
        if (found[i].kind != OCCUPANT_NONE)
            eat(game, &snakes[i], &found[i]);

    // A solo death freezes the board, so that the player can see what happened.
    if (count > 1 || snakes[0].alive) {
        RUN_TWISTS(game, settle, game);
        if (game->meals_missing)
            items_serve(game);
    }
    decide(game, count);
}

void game_step(Game *game, const Direction turns[]) {
    assert(game->status == STATUS_PLAYING);
    if (game->snake_count == 1)
        step(game, turns, 1);
    else
        step(game, turns, game->snake_count);
}
