// Food and the other pieces that have an Item: putting them down and taking them up.
#pragma once

#include "engine/game.h"

// `cell` must be free.
Item *items_add(Game *game, PieceId kind, Cell cell, int meal);

// Takes the item on a cell off the board.
Item items_take(Game *game, Cell cell);

// `to` must be free.
void items_move(Game *game, Item *item, Cell to);

// The same, to be shown as a slide within this tick.
void items_slide(Game *game, Item *item, Cell to);

// A meal's first item of a kind, or NULL.
Item *items_find(const Game *game, PieceId kind, int meal);
