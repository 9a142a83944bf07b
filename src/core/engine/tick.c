// One tick, in the order of docs/rules.md.
#include "engine/ending.h"
#include "engine/items.h"
#include "engine/meals.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

#include <assert.h>

// The steps are inlined so that the compiler can drop the loops over snakes and twists from
// a plain solo game, which keeps it fast without a second copy of the rules.
#define STEP static inline __attribute__((always_inline))

// Only a twist flips a snake. Told so, the compiler leaves out half of the ring's arithmetic.
STEP void assume_unflipped(const Snake *snake, bool twisted) {
    if (!twisted && snake->flipped)
        __builtin_unreachable();
}

STEP bool takes_turn(const Game *game, const Snake *snake, Direction turn) {
    // No branch, since a learner's turns cannot be predicted.
    bool may_reverse = (game->tick == 0) & (snake->length == 1);
    return (turn != DIR_NONE) & (turn != snake->heading) &
           ((turn != opposite(snake->heading)) | may_reverse);
}

bool game_can_turn(const Game *game, int snake) {
    for (const Snake *body = game->snakes; body < game->snakes + game->body_count; body++)
        if (body->owner == snake && pieces[game->board.tiles[snake_cell(body, 0)].ground].no_turns)
            return false;
    return true;
}

bool game_takes_turn(const Game *game, int snake, Direction turn) {
    return game->snakes[snake].alive && takes_turn(game, &game->snakes[snake], turn) &&
           game_can_turn(game, snake);
}

// Fills in what the pieces on the cell ahead make of a move.
STEP void look_ahead(Move *move, const Game *game, const Snake *snake, bool twisted) {
    if (move->to == CELL_NONE) {
        move->cause = CAUSE_WALL;
    } else if (!tile_is_free(game->board.tiles[move->to])) {
        Tile tile = game->board.tiles[move->to];
        PieceId barrier = twisted ? tile_barrier(tile, move->heading) : PIECE_NONE;
        if (barrier) {
            // Like the border, it keeps the head out of the cell, where it could meet another.
            move->to = CELL_NONE;
            move_set_death(move, CAUSE_WALL, barrier);
        } else {
            move->finds = tile.item;
            move->eats = tile.item == PIECE_FOOD;
            move_set_death(move, tile_kills(tile),
                           tile_kills(tile) ? tile_piece(tile) : PIECE_NONE);
        }
    }
    move->tail_leaves = !move->eats && snake->growing == 0;
}

STEP void aim(Move *move, const Game *game, const Snake *snake, Direction heading, bool twisted) {
    *move = (Move){.heading = heading, .from = snake_cell(snake, 0)};
    move->to = board_next(&game->board, move->from, heading);
    if (move->to == CELL_ANYWHERE) {
        uint32_t n = game->tick * MAX_SNAKES + (uint32_t)snake->index;
        move->to = board_draw_free(&game->board, random_key(game->seed, STREAM_WARP, n));
        move->jumps = true;
    }
    look_ahead(move, game, snake, twisted);
}

void move_aim(Move *move, const Game *game, const Snake *snake, Direction heading) {
    aim(move, game, snake, heading, true);
}

void move_send(Move *move, const Game *game, const Snake *snake, Cell to) {
    *move = (Move){.from = move->from, .to = to, .heading = move->heading, .jumps = move->jumps};
    look_ahead(move, game, snake, true);
}

// Whose body is still in a move's way once the tails have left, or NO_SNAKE.
STEP int body_ahead(const Game *game, const Move *move, const Move moves[], bool twisted) {
    int owner = move->to == CELL_NONE ? NO_SNAKE : tile_owner(game->board.tiles[move->to]);
    if (twisted && owner != NO_SNAKE && game->board.stacks)
        return moves_body_in_stack(moves, game, move->to, move->heading);
    if (owner == NO_SNAKE)
        return NO_SNAKE;
    // With this said, a plain tick's one move can stay in registers.
    if (!twisted)
        owner = 0;
    if (!moves[owner].tail_leaves)
        return owner;
    const Snake *snake = &game->snakes[owner];
    return move->to == snake_cell(snake, snake->length - 1) ? NO_SNAKE : owner;
}

STEP void collide(const Game *game, int who, Move moves[], int count, bool twisted) {
    Move *move = &moves[who];
    int owner = body_ahead(game, move, moves, twisted);
    if (owner == NO_SNAKE && move->cause != CAUSE_NONE &&
        !(twisted && moves_keep_covered(moves, game, move->to)))
        return;
    Cause cause = owner == NO_SNAKE ? CAUSE_NONE : owner == who ? CAUSE_SELF : CAUSE_SNAKE;
    for (int i = 0; i < count; i++)
        if (i != who && !moves[i].waits && moves_meet(move, &moves[i]))
            cause = CAUSE_HEAD_ON;
    move_set_death(move, cause, PIECE_NONE);
}

// As ?: would, but a compiler does not make a branch of it.
STEP Direction pick(bool is_first, Direction first, Direction second) {
    return (Direction)(second ^ ((first ^ second) & -(unsigned)is_first));
}

// Decides every move, and changes nothing. `movers` has a bit for each body that steps.
STEP void plan(const Game *game, const Direction turns[], unsigned movers, Move moves[], int count,
               bool twisted) {
    const Snake *snakes = game->snakes;
    for (int i = 0; i < count; i++) {
        if (movers >> i & 1) {
            // A twin has no turn of its own.
            Direction turn = i == 0 || i < game->snake_count ? turns[i] : DIR_NONE;
            bool turns_now =
                takes_turn(game, &snakes[i], turn) && (!twisted || game_can_turn(game, i));
            aim(&moves[i], game, &snakes[i], pick(turns_now, turn, snakes[i].heading), twisted);
            if (twisted)
                RUN_TWISTS(game, aim, game, &snakes[i], moves);
        } else {
            moves[i] = (Move){.from = CELL_NONE, .to = CELL_NONE, .waits = true};
        }
    }
    for (int i = 0; i < count; i++)
        if (!moves[i].waits)
            collide(game, i, moves, count, twisted);
    for (int twist = 0; twisted && twist < game->twist_count; twist++)
        for (int i = 0; i < count && game->twists[twist]->judge; i++)
            if (movers >> i & 1)
                game->twists[twist]->judge(game, &snakes[i], moves);
}

Move game_foresee(const Game *game, int snake, Direction turn) {
    Move moves[MAX_SNAKES] = {0};
    unsigned movers = 0;
    for (int i = 0; i < game->body_count; i++)
        movers |= (unsigned)(game->snakes[i].owner == snake) << i;
    plan(game, (Direction[]){turn, turn, turn, turn}, movers, moves, game->body_count, true);
    return moves[snake];
}

static void die(Game *game, Snake *snake, Cause cause, PieceId killer) {
    snake->alive = false;
    snake->cause = cause;
    snake->killer = killer;
    snake->events |= EVENT_DIED;
    snake_lift(snake, &game->board);
    // A solo death freezes the board, so that the player can see what happened.
    for (int i = 0; game->snake_count > 1 && i < snake->length; i++)
        RUN_TWISTS(game, vacated, game, snake_cell(snake, i));
}

// Frees the cells that a snake gives up: its tail, or its whole body if it dies.
STEP void leave(Game *game, Snake *snake, const Move *move, bool twisted) {
    snake->events |= (unsigned)(move->heading != snake->heading) * EVENT_TURNED;
    snake->heading = move->heading;
    if (move->cause != CAUSE_NONE) {
        die(game, snake, move->cause, move->killer);
    } else if (move->tail_leaves) {
        assume_unflipped(snake, twisted);
        snake_drop_tail(snake, &game->board, twisted && game->board.stacks);
        if (twisted)
            RUN_TWISTS(game, vacated, game, snake->vacated.cell);
    } else if (!move->eats) {
        snake->growing--;
    }
}

STEP void arrive(Game *game, Snake *snake, const Move *move, Item *found, bool twisted) {
    Tile tile = game->board.tiles[move->to];
    if (tile.item != PIECE_NONE && !pieces[tile.item].lies_flat)
        *found = items_take(game, move->to);
    if (twisted && tile.snake && pieces[tile.ground].crossable)
        game_announce(game, (Incident){tile.ground, move->to, snake->owner, INCIDENT_WORKED});
    assume_unflipped(snake, twisted);
    snake_push_head(snake, &game->board, move->to, twisted && game->board.stacks);
    snake->events |= EVENT_MOVED | (move->jumps ? EVENT_JUMPED : 0);
}

static void eat(Game *game, Snake *snake, const Item *item) {
    if (item->kind == PIECE_FOOD) {
        snake->score += mode_get(game->rules.mode)->points;
        snake->eaten++;
        for (int i = 0; i < game->body_count; i++)
            game->snakes[i].events |= game->snakes[i].owner == snake->index ? EVENT_ATE : 0;
        game->eaten++;
        game->eaten_this_tick++;
        game->last_meal_tick = game->tick;
        if (!item->stays)
            meal_finish(game, item->meal);
    } else if (!pieces[item->kind].target) {
        game_announce(game, (Incident){item->kind, item->cell, snake->index, INCIDENT_TAKEN});
    }
    RUN_TWISTS(game, ate, game, snake, item);
}

// Adds the snakes that would die to those that are stuck, and says whether there were any.
static bool stick_the_doomed(const Move moves[], int count, unsigned *stuck) {
    unsigned before = *stuck;
    for (int i = 0; i < count; i++)
        *stuck |= (unsigned)(moves[i].cause != CAUSE_NONE) << i;
    return *stuck != before;
}

// `stuck` is NULL but for game_guess().
STEP void step(Game *game, const Direction turns[], int count, bool twisted, unsigned *stuck) {
    Snake *snakes = game->snakes;
    Move moves[MAX_SNAKES];
    Item found[MAX_SNAKES];
    unsigned movers = 0;
    for (int i = 0; i < count; i++) {
        snakes[i].events = 0;
        found[i].kind = PIECE_NONE;
        movers |= (unsigned)(count == 1 || snakes[i].alive) << i;
    }
    do
        plan(game, turns, stuck ? movers & ~*stuck : movers, moves, count, twisted);
    while (stuck && stick_the_doomed(moves, count, stuck));
    game->tick++;
    game->time_ms += game->tick_ms;
    game->eaten_this_tick = game->incident_count = 0;

    for (int i = 0; i < count; i++)
        if (twisted && snakes[i].alive)
            RUN_TWISTS(game, move, game, &snakes[i], &moves[i]);
    for (int i = 0; i < count; i++)
        if (!moves[i].waits)
            leave(game, &snakes[i], &moves[i], twisted);
    for (int i = 0; i < count; i++)
        if (!moves[i].waits && moves[i].cause == CAUSE_NONE)
            arrive(game, &snakes[i], &moves[i], &found[i], twisted);
    for (int i = 0; i < count; i++)
        if (found[i].kind != PIECE_NONE)
            eat(game, &snakes[snakes[i].owner], &found[i]);

    if (snakes[0].alive || (twisted && game->snake_count > 1)) {
        if (twisted)
            RUN_TWISTS(game, settle, game);
        if (game->meals_missing)
            meals_serve(game);
    }
    // Without twists, only eating or dying can end a solo game.
    if (twisted || found[0].kind != PIECE_NONE || !snakes[0].alive)
        ending_decide(game);
}

// Apart, so that its large frame is not set up for every plain tick.
__attribute__((noinline)) static void step_any(Game *game, const Direction turns[],
                                               unsigned *stuck) {
    if (game->body_count == 1)
        step(game, turns, 1, true, NULL);
    else
        step(game, turns, game->body_count, true, stuck);
}

void game_step(Game *game, const Direction turns[]) {
    assert(game->status == STATUS_PLAYING);
    if (game->is_plain)
        step(game, turns, 1, false, NULL);
    else
        step_any(game, turns, NULL);
}

void game_guess(Game *game, const Direction turns[], unsigned *stuck) {
    assert(game->status == STATUS_PLAYING && game->snake_count > 1);
    step_any(game, turns, stuck);
    game->status = STATUS_PLAYING;
    game->winner = NO_WINNER;
}
