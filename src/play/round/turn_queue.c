#include "round/turn_queue.h"

#include <string.h>

Direction turn_queue_course(const TurnQueue *queue, const Game *game, int snake) {
    return queue->count > 0 ? queue->turns[queue->count - 1] : game->snakes[snake].heading;
}

void turn_queue_push(TurnQueue *queue, const Game *game, int snake, Direction turn) {
    bool counts = game_takes_turn(game, snake, turn);
    if (queue->count > 0 || !game_can_turn(game, snake)) {
        Direction last = turn_queue_course(queue, game, snake);
        counts = turn != last && turn != opposite(last);
    }
    if (counts && queue->count < MAX_QUEUED_TURNS)
        queue->turns[queue->count++] = turn;
}

Direction turn_queue_peek(const TurnQueue *queue) {
    return queue->count > 0 ? queue->turns[0] : DIR_NONE;
}

Direction turn_queue_pop(TurnQueue *queue, const Game *game, int snake) {
    if (!game_can_turn(game, snake))
        return DIR_NONE;
    Direction turn = turn_queue_peek(queue);
    if (queue->count > 0)
        memmove(queue->turns, queue->turns + 1, (size_t)--queue->count * sizeof turn);
    return turn;
}
