#include "netplay/prediction.h"

#include "base/memory.h"
#include "engine/hash.h"
#include "round/turn_queue.h"

#include <string.h>

void prediction_begin(Prediction *prediction, const RoundStart *start, const Rules *rules,
                      int snake) {
    prediction_release(prediction);
    Replay replay = {.rules = *rules, .seed = start->seed};
    Seat kinds[MAX_SNAKES];
    for (int i = 0; i < MAX_SNAKES; i++) {
        kinds[i] = start->seats[i].kind;
        replay.wins[i] = start->seats[i].wins;
    }
    Round *round = &prediction->confirmed;
    round_begin(round, &replay, kinds);
    // The replay says who steered, but here every turn comes from the server.
    for (int i = 0; i < MAX_SNAKES; i++)
        round->seats[i] = SEAT_HUMAN;
    prediction->shown = game_clone(round->game);
    prediction->mistaken = game_clone(round->game);
    prediction->spare = game_clone(round->game);
    prediction->snake = snake;
}

void prediction_release(Prediction *prediction) {
    round_release(&prediction->confirmed);
    game_destroy(prediction->shown);
    game_destroy(prediction->mistaken);
    game_destroy(prediction->spare);
    memset(prediction, 0, sizeof *prediction);
}

bool prediction_is_over(const Prediction *prediction) {
    return round_is_over(&prediction->confirmed);
}

static bool can_steer(const Prediction *prediction) {
    return prediction->snake != NO_SEAT && prediction->shown->snakes[prediction->snake].alive;
}

Direction prediction_course(const Prediction *prediction) {
    if (!can_steer(prediction))
        return DIR_NONE;
    return prediction->played < prediction->count
               ? prediction->turns[prediction->count - 1].direction
               : prediction->shown->snakes[prediction->snake].heading;
}

void prediction_steer(Prediction *prediction, Direction turn) {
    int waiting = prediction->count - prediction->played;
    if (!can_steer(prediction) || waiting >= MAX_QUEUED_TURNS ||
        prediction->count == MAX_WAITING_TURNS)
        return;
    TurnQueue queue = {.count = waiting};
    for (int i = 0; i < waiting; i++)
        queue.turns[i] = prediction->turns[prediction->played + i].direction;
    turn_queue_push(&queue, prediction->shown, prediction->snake, turn);
    if (queue.count > waiting)
        prediction->turns[prediction->count++] = (StampedTurn){0, turn};
}

const StampedTurn *prediction_stamp(Prediction *prediction) {
    if (prediction->stamped == prediction->count || prediction->played < prediction->stamped ||
        !game_can_turn(prediction->shown, prediction->snake))
        return NULL;
    StampedTurn *turn = &prediction->turns[prediction->stamped++];
    turn->tick = prediction->shown->tick;
    return turn;
}

Direction prediction_next_turn(const Prediction *prediction) {
    return prediction->played < prediction->count ? prediction->turns[prediction->played].direction
                                                  : DIR_NONE;
}

// How many cells are free beyond the first, as far as anyone looks in a hurry.
static int room_toward(const Game *game, int snake, Direction turn) {
    enum { FARTHEST = 8 };
    Move move = game_foresee(game, snake, turn);
    if (move.cause != CAUSE_NONE)
        return -1;
    int room = 0;
    for (Cell cell = move.to; room < FARTHEST && cell >= 0; room++) {
        cell = board_next(&game->board, cell, turn);
        if (cell < 0 || !tile_is_free(game->board.tiles[cell]))
            break;
    }
    return room;
}

// Others go straight on, unless that would kill them.
static Direction guess_turn(const Game *game, int snake) {
    if (!game->snakes[snake].alive || game_danger(game, snake, DIR_NONE) == CAUSE_NONE)
        return DIR_NONE;
    Direction side = (Direction)(game->snakes[snake].heading ^ 1);
    return room_toward(game, snake, side) >= room_toward(game, snake, opposite(side))
               ? side
               : opposite(side);
}

static Direction own_turn(Prediction *prediction) {
    if (prediction->played == prediction->stamped ||
        !turn_is_due(prediction->turns[prediction->played], prediction->shown, prediction->snake))
        return DIR_NONE;
    return prediction->turns[prediction->played++].direction;
}

static void guess(Prediction *prediction) {
    Game *game = prediction->shown;
    Direction turns[MAX_SNAKES];
    for (int i = 0; i < game->snake_count; i++)
        turns[i] = i == prediction->snake ? own_turn(prediction) : guess_turn(game, i);
    game_guess(game, turns, &prediction->stuck);
}

void prediction_step(Prediction *prediction) {
    guess(prediction);
    // Those turns were meant for the other end.
    if (prediction->shown->snakes[prediction->snake].events & EVENT_FLIPPED)
        prediction->count = prediction->stamped;
}

static void drop_oldest_turn(Prediction *prediction) {
    prediction->stamped--;
    prediction->played = MAX(prediction->played - 1, 0);
    memmove(prediction->turns, prediction->turns + 1,
            (size_t)--prediction->count * sizeof(StampedTurn));
}

bool prediction_confirm(Prediction *prediction, const PlayedTick *tick) {
    Round *round = &prediction->confirmed;
    round_step(round, tick->turns);
    for (int i = 0; i < round->game->snake_count; i++)
        round->replay.by_program |= tick->turns[i] != DIR_NONE && !tick->is_own[i];
    // After a reload, the turns of the earlier page are made with none waiting here.
    if (prediction->stamped > 0 && tick->is_own[prediction->snake])
        drop_oldest_turn(prediction);
    if (prediction->count > 0 && !round->game->snakes[prediction->snake].alive)
        prediction->count = prediction->stamped = prediction->played = 0;
    return tick->ends_round == prediction_is_over(prediction) &&
           (!tick->has_hash || tick->hash == game_hash(round->game));
}

static bool snakes_differ(const Game *a, const Game *b) {
    for (int i = 0; i < a->snake_count; i++) {
        const Snake *one = &a->snakes[i], *other = &b->snakes[i];
        if (one->length != other->length)
            return true;
        for (int n = 0; n < one->length; n++)
            if (snake_cell(one, n) != snake_cell(other, n))
                return true;
    }
    return false;
}

bool prediction_correct(Prediction *prediction) {
    Game *before = prediction->spare, *shown = prediction->shown;
    game_copy(before, shown);
    game_copy(shown, prediction->confirmed.game);
    prediction->played = 0;
    prediction->stuck = 0;
    while (shown->tick < before->tick && !prediction_is_over(prediction))
        guess(prediction);
    if (shown->tick > before->tick || !snakes_differ(before, shown))
        return false;
    prediction->spare = prediction->mistaken;
    prediction->mistaken = before;
    return true;
}
