// Finding a good place for food, or for a piece that needs room around it.
#pragma once

#include "engine/game.h"

// A free cell from which a head can get away, each as likely as any other, or else any free
// cell. CELL_NONE if there is none.
Cell place_for_food(const Game *game, uint64_t key);

// Whether food on this cell could be eaten without dying of it.
bool suits_food(const Game *game, Cell cell);

// Whether the cells between two corners, and the ring around them, are on the board and clear
// of lasting pieces and of those that need room. Something solid can stand in such a clearing
// without cutting the floor or making a dead end.
bool is_clearing(const Game *game, Point a, Point b);

// Whether a piece that needs room is on the cell or on one of the eight around it.
bool is_crowded(const Game *game, Cell cell);

// The first of a few dozen random free cells that `suits`, or CELL_NONE. It is given a key of
// its own for each cell, for any further choice, and `found` ends as that of the cell returned.
Cell place_by_trial(const Game *game, uint64_t key, uint64_t *found,
                    bool (*suits)(const Game *game, Cell cell, uint64_t key));

// Whether a cell is free, in a clearing and far from every head.
bool suits_obstacle(const Game *game, Cell cell);

// Such a cell, or CELL_NONE.
Cell place_for_obstacle(const Game *game, uint64_t key);

// For the effort of one place_by_trial().
enum { TRIAL_EFFORT = 30000 };
