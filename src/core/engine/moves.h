// Helpers for judging the snakes' moves, for the tick and for the twists. None changes the game.
#pragma once

#include "engine/game.h"

// Plans a move afresh, for one step in a direction.
void move_aim(Move *move, const Game *game, const Snake *snake, Direction heading);

// Sends a planned move to another cell, or to CELL_NONE for the border.
void move_send(Move *move, const Game *game, const Snake *snake, Cell to);

// Whether two heads enter one cell, or swap cells.
static inline bool moves_meet(const Move *a, const Move *b) {
    return a->to == b->to || (a->to == b->from && a->from == b->to);
}

// Whether a snake, once its tail has left, has a segment on a cell that would stop a head with
// this heading. For DIR_NONE, any solid segment counts.
bool move_leaves_body_on(const Move *move, const Game *game, const Snake *snake, Cell cell,
                         Direction heading);

// The first snake for which that holds, or NO_SNAKE.
int moves_body_in_stack(const Move moves[], const Game *game, Cell cell, Direction heading);

// Whether a segment that heads may pass through goes on hiding the piece under it, such as a
// statue, which is solid only once the tail has left.
bool moves_keep_covered(const Move moves[], const Game *game, Cell cell);

// Overrules a move.
static inline void move_set_death(Move *move, Cause cause, PieceId killer) {
    move->cause = cause;
    move->killer = killer;
}
