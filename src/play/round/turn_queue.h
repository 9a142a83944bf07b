// The turns that a person has asked for and that have not happened yet.
#pragma once

#include "engine/game.h"

enum { MAX_QUEUED_TURNS = 3 };

typedef struct {
    Direction turns[MAX_QUEUED_TURNS];
    int count;
} TurnQueue;

// Drops a turn that repeats or reverses the one before it, so that quick keys
// never kill and never waste a tick.
void turn_queue_push(TurnQueue *queue, const Game *game, int snake, Direction turn);

// The next turn, or DIR_NONE.
Direction turn_queue_peek(const TurnQueue *queue);
// Takes it, unless the head is where it cannot turn: then it waits.
Direction turn_queue_pop(TurnQueue *queue, const Game *game, int snake);

// Where the snake will be heading once it has made all of these turns.
Direction turn_queue_course(const TurnQueue *queue, const Game *game, int snake);
