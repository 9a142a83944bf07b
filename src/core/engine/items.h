// Food and the other things that a snake can eat: putting them down and taking them up.
#pragma once

#include "engine/game.h"

// `cell` must be free.
Item *items_add(Game *game, PieceId kind, Cell cell, int meal);

// Takes the item on a cell off the board.
Item items_take(Game *game, Cell cell);

// `to` must be free.
void items_move(Game *game, Item *item, Cell to);

// Takes away what came with a food that was eaten, and orders a new one.
void items_clear_meal(Game *game, int meal);

// Places the missing food, as far as there is room.
void items_serve(Game *game);

bool items_have_food(const Game *game);
