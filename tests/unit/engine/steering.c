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

static Direction nearest_turn(const Game *game, int snake, Cell target) {
    Direction best = DIR_NONE;
    int least = MAX_CELLS;
    for (Direction turn = 0; turn < DIR_NONE; turn++) {
        Move move = game_foresee(game, snake, turn);
        if (move.cause != CAUSE_NONE || move.waits)
            continue;
        Point gap = board_gap(&game->board, move.to, target);
        int steps = move.eats ? 0 : gap.x + gap.y;
        best = steps < least ? move.heading : best;
        least = MIN(least, steps);
    }
    return best;
}

Direction eager_turn(const Game *game, int snake, uint32_t *seed) {
    int whim = roll(seed, 40);
    if (whim == 0 || !game->snakes[snake].alive)
        return (Direction)roll(seed, 5);
    for (Direction turn = 0; whim == 1 && turn < DIR_NONE; turn++)
        if (game_foresee(game, snake, turn).killer)
            return turn;
    for (int i = 0; whim > 8 && i < game->item_count; i++)
        if (pieces[game->items[i].kind].appeal == APPEAL_SOUGHT)
            return nearest_turn(game, snake, game->items[i].cell);
    return careful_turn(game, snake, seed);
}

void steer_all(const Game *game, uint32_t *seed, Direction turns[]) {
    for (int i = 0; i < game->snake_count; i++)
        turns[i] = (roll(seed, 2) ? eager_turn : careful_turn)(game, i, seed);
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
