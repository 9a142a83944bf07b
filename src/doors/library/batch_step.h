// The step of a batch, which is where a learner's time goes. bench/learning.py measures it.
#pragma once

#include "library/episode.h"

struct snake_batch {
    int count;
    snake_game *games;
    bool *has_ended; // and the caller has been told
    bool goes_back;  // the latest pass was from the last game to the first
    Game *model;
    Common *common;
};

// The arguments of snake_batch_step(), once they have been checked.
typedef struct {
    snake_batch *batch;
    const int64_t *actions;
    float *rewards;
    uint8_t *terminated, *truncated, *observations;
    snake_view view;
} BatchStep;

void batch_step(const BatchStep *step);
