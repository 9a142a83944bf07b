// A meal is one of the foods that a board holds, with whatever comes with it. Some twists put a
// task before the food, such as a key to fetch. Several tasks follow in the twists' running order.
#pragma once

#include "engine/game.h"

// Places what is missing, as far as there is room.
void meals_serve(Game *game);

// The meal's food was eaten: takes away what came with it, and orders the next.
void meal_finish(Game *game, int meal);

// Its task is done: takes its pieces away, and orders its next task or else its food. The food
// goes on `cell` if that is still free, and anywhere for CELL_NONE.
void meal_advance(Game *game, int meal, Cell cell);

// Takes its pieces away, and orders the same again.
void meal_redo(Game *game, int meal);

// Whether there is food on the board, or a task that leads to some.
bool meals_on_board(const Game *game);

// Nothing is left to eat, and no more can come.
static inline bool board_is_full(const Game *game) {
    return (game->board.free_count == 0 || !game->serves_food) && !meals_on_board(game);
}
