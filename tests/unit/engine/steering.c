#include "steering.h"

Direction careful_turn(const Game *game, int snake, uint32_t *seed) {
    const Snake *self = &game->snakes[snake];
    Direction choice = DIR_NONE;
    for (int i = 0, first = roll(seed, 4); i < 4 && self->alive; i++) {
        Direction turn = (Direction)((first + i) % 4);
        if (turn == opposite(self->heading) || game_blocks(game, snake, turn))
            continue;
        choice = turn;
        if (game_item_at(game, board_next(&game->board, snake_cell(self, 0), turn)))
            break;
    }
    return choice;
}

Point head_of(const Game *game, int snake) {
    return board_point(&game->board, snake_cell(&game->snakes[snake], 0));
}

Item *move_item(Game *game, PieceId kind, int n, Point to) {
    Item *item = game->items;
    while (item->kind != kind || n-- > 0)
        assert_true(++item < game->items + game->item_count);
    board_set_item(&game->board, item->cell, PIECE_NONE);
    item->cell = board_cell(&game->board, to);
    assert_true(tile_is_free(game->board.tiles[item->cell]));
    board_set_item(&game->board, item->cell, kind);
    return item;
}
