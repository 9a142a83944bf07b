#include "engine/items.h"

#include <assert.h>
#include <string.h>

const Item *game_item_at(const Game *game, Cell cell) {
    for (int i = 0; i < game->item_count; i++)
        if (game->items[i].cell == cell)
            return &game->items[i];
    return NULL;
}

Cell game_landing(const Game *game, Cell cell) {
    const Item *entry = game_item_at(game, cell);
    for (int i = 0; entry && entry->portal && i < game->item_count; i++) {
        const Item *other = &game->items[i];
        if (other->portal && other != entry && other->meal == entry->meal)
            return other->cell;
    }
    return cell;
}

Item *items_add(Game *game, PieceId kind, Cell cell, int meal) {
    assert(pieces[kind].is_item && tile_is_free(game->board.tiles[cell]));
    board_set_item(&game->board, cell, kind);
    Item *item = &game->items[game->item_count++];
    *item = (Item){.kind = kind, .cell = cell, .from = cell, .meal = meal};
    return item;
}

Item items_take(Game *game, Cell cell) {
    const Item *found = game_item_at(game, cell);
    assert(found);
    Item item = *found;
    int i = (int)(found - game->items);
    memmove(&game->items[i], found + 1, (size_t)(--game->item_count - i) * sizeof item);
    board_set_item(&game->board, cell, PIECE_NONE);
    return item;
}

void items_move(Game *game, Item *item, Cell to) {
    assert(tile_is_free(game->board.tiles[to]));
    board_set_item(&game->board, item->cell, PIECE_NONE);
    board_set_item(&game->board, to, item->kind);
    item->cell = to;
}

void items_slide(Game *game, Item *item, Cell to) {
    item->from = item->cell;
    item->slid_on = game->tick;
    items_move(game, item, to);
}

Item *items_find(const Game *game, PieceId kind, int meal) {
    for (Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->kind == kind && item->meal == meal)
            return item;
    return NULL;
}
