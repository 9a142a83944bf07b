// What keeps a level from being played, in the editor's own words.
#pragma once

#include "base/text.h"
#include "engine/game.h"

typedef struct {
    Error error;     // empty if the level can be played
    Cell at;         // or CELL_NONE
    int unreachable; // cells of floor that no start leads to, which is no error
} Problem;

// This is stricter than level_check(), which must let through all that was ever released.
void problem_find(Problem *problem, const Level *level, const Game *preview);
