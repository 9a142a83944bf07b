// One tick, in the order of docs/rules.md.
#include "engine/tick.h"

#include "engine/items.h"
#include "engine/random.h"
#include "engine/twists/twist.h"
#include "engine/versions.h"

#include <assert.h>

// The steps are inlined so that the compiler can drop the loops over snakes and twists from
// a plain solo game, which keeps it fast without a second copy of the rules.
#define STEP static inline __attribute__((always_inline))

STEP bool takes_turn(const Game *game, const Snake *snake, Direction turn) {
    if (turn == DIR_NONE || turn == snake->heading)
        return false;
    return turn != opposite(snake->heading) || (game->tick == 0 && snake->length == 1);
}

bool game_takes_turn(const Game *game, int snake, Direction turn) {
    return game->snakes[snake].alive && takes_turn(game, &game->snakes[snake], turn);
}

STEP void aim(Move *move, const Game *game, const Snake *snake, Direction heading) {
    *move = (Move){.heading = heading, .from = snake_cell(snake, 0), .cause = CAUSE_WALL};
    move->to = board_next(&game->board, move->from, heading);
    if (move->to == CELL_ANYWHERE) {
        uint32_t n = game->tick * MAX_SNAKES + (uint32_t)snake->index;
        move->to = board_draw_free(&game->board, random_key(game->seed, STREAM_WARP, n));
        move->jumps = true;
    }
    if (move->to != CELL_NONE) {
        Tile tile = game->board.tiles[move->to];
        move->finds = tile.item;
        move->cause = tile_is_free(tile) ? CAUSE_NONE : tile_kills(tile);
    }
    move->tail_leaves = move->finds != PIECE_FOOD && snake->growing == 0;
}

void move_aim(Move *move, const Game *game, const Snake *snake, Direction heading) {
    aim(move, game, snake, heading);
}

// Whose body is still on a cell once the tails have left, or NO_SNAKE.
STEP int body_on(const Game *game, Cell cell, const Move moves[]) {
    int owner = cell == CELL_NONE ? NO_SNAKE : tile_owner(game->board.tiles[cell]);
    if (owner == NO_SNAKE || !moves[owner].tail_leaves)
        return owner;
    const Snake *snake = &game->snakes[owner];
    return cell == snake_cell(snake, snake->length - 1) ? NO_SNAKE : owner;
}

STEP Cause collision(const Game *game, int who, const Move moves[], int count) {
    const Move *move = &moves[who];
    int owner = body_on(game, move->to, moves);
    if (owner == NO_SNAKE && move->cause != CAUSE_NONE)
        return move->cause;
    for (int i = 0; i < count; i++) {
        if (i == who || moves[i].waits)
            continue;
        if (moves[i].to == move->to || (moves[i].to == move->from && moves[i].from == move->to))
            return CAUSE_HEAD_ON;
    }
    return owner == NO_SNAKE ? CAUSE_NONE : owner == who ? CAUSE_SELF : CAUSE_SNAKE;
}

// Decides every move, and changes nothing. `movers` has a bit for each snake that steps.
STEP void plan(const Game *game, const Direction turns[], unsigned movers, Move moves[], int count,
               bool twisted) {
    const Snake *snakes = game->snakes;
    for (int i = 0; i < count; i++) {
        if (movers >> i & 1) {
            bool turns_now = takes_turn(game, &snakes[i], turns[i]);
            aim(&moves[i], game, &snakes[i], turns_now ? turns[i] : snakes[i].heading);
            if (twisted)
                RUN_TWISTS(game, aim, game, &snakes[i], &moves[i]);
        } else {
            moves[i] = (Move){.from = CELL_NONE, .to = CELL_NONE, .waits = true};
        }
    }
    for (int i = 0; i < count; i++)
        if (!moves[i].waits)
            moves[i].cause = collision(game, i, moves, count);
    for (int twist = 0; twisted && twist < game->twist_count; twist++)
        for (int i = 0; i < count && game->twists[twist]->judge; i++)
            if (movers >> i & 1)
                game->twists[twist]->judge(game, &snakes[i], moves);
}

Move game_foresee(const Game *game, int snake, Direction turn) {
    Move moves[MAX_SNAKES] = {0};
    plan(game, (Direction[]){turn, turn, turn, turn}, 1U << snake, moves, game->snake_count, true);
    return moves[snake];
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
    } else if (move->finds != PIECE_FOOD) {
        snake->growing--;
    }
}

STEP void arrive(Game *game, Snake *snake, const Move *move, Item *found) {
    if (game->board.tiles[move->to].item != PIECE_NONE)
        *found = items_take(game, move->to);
    snake_push_head(snake, &game->board, move->to);
    snake->events |= EVENT_MOVED | (move->jumps ? EVENT_JUMPED : 0);
}

static void eat(Game *game, Snake *snake, const Item *item) {
    if (item->kind == PIECE_FOOD) {
        snake->score += mode_get(game->rules.mode)->points;
        snake->eaten++;
        snake->events |= EVENT_ATE;
        game->eaten++;
        game->eaten_this_tick++;
        game->last_meal_tick = game->tick;
        items_clear_meal(game, item->meal);
    } else {
        game_announce(game, item->kind, item->cell, snake->index);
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
    } else if (alive <= 1 || complete ||
               game->tick >= rules_version(game->rules.version)->round_ticks) {
        game->status = STATUS_OVER;
        game->winner = leader(game);
    }
}

void tick_decide(Game *game) {
    decide(game, game->snake_count);
}

STEP void step(Game *game, const Direction turns[], int count, bool twisted) {
    Snake *snakes = game->snakes;
    Move moves[MAX_SNAKES];
    Item found[MAX_SNAKES];
    unsigned movers = 0;
    for (int i = 0; i < count; i++) {
        snakes[i].events = 0;
        found[i].kind = PIECE_NONE;
        movers |= (unsigned)(count == 1 || snakes[i].alive) << i;
    }
    plan(game, turns, movers, moves, count, twisted);
    game->tick++;
    game->eaten_this_tick = game->incident_count = 0;

    for (int i = 0; i < count; i++)
        if (twisted && snakes[i].alive)
            RUN_TWISTS(game, move, game, &snakes[i], &moves[i]);
    for (int i = 0; i < count; i++)
        if (!moves[i].waits)
            leave(game, &snakes[i], &moves[i]);
    for (int i = 0; i < count; i++)
        if (!moves[i].waits && moves[i].cause == CAUSE_NONE)
            arrive(game, &snakes[i], &moves[i], &found[i]);
    for (int i = 0; i < count; i++)
        if (found[i].kind != PIECE_NONE)
            eat(game, &snakes[i], &found[i]);

    // A solo death freezes the board, so that the player can see what happened.
    if (count > 1 || snakes[0].alive) {
        if (twisted)
            RUN_TWISTS(game, settle, game);
        if (game->meals_missing)
            items_serve(game);
    }
    // Without twists, only eating or dying can end a solo game.
    if (twisted || found[0].kind != PIECE_NONE || !snakes[0].alive)
        decide(game, count);
}

// Apart, so that its large frame is not set up for every plain tick.
__attribute__((noinline)) static void step_any(Game *game, const Direction turns[]) {
    if (game->snake_count == 1)
        step(game, turns, 1, true);
    else
        step(game, turns, game->snake_count, true);
}

void game_step(Game *game, const Direction turns[]) {
    assert(game->status == STATUS_PLAYING);
    if (game->snake_count == 1 && game->twist_count == 0)
        step(game, turns, 1, false);
    else
        step_any(game, turns);
}
