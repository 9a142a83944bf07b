#include "engine/moves.h"

static const Link *tail_leaving(const Move *move, const Snake *snake, Cell cell) {
    const Link *tail = snake_link(snake, snake->length - 1);
    return move->tail_leaves && tail->cell == cell ? tail : NULL;
}

bool move_leaves_body_on(const Move *move, const Game *game, const Snake *snake, Cell cell,
                         Direction heading) {
    if (!game->board.tiles[cell].snake)
        return false;
    int solids = stack_solids(&game->board, cell, snake->index, heading);
    const Link *tail = tail_leaving(move, snake, cell);
    if (!tail || tail->form != FORM_SOLID)
        return solids > 0;
    bool crosses = heading != DIR_NONE && pieces[game->board.tiles[cell].ground].crossable &&
                   tail->axis != axis_of(heading);
    return solids > (crosses ? 0 : 1);
}

int moves_body_in_stack(const Move moves[], const Game *game, Cell cell, Direction heading) {
    for (int i = 0; i < game->body_count; i++)
        if (move_leaves_body_on(&moves[i], game, &game->snakes[i], cell, heading))
            return i;
    return NO_SNAKE;
}

bool moves_keep_covered(const Move moves[], const Game *game, Cell cell) {
    const Board *board = &game->board;
    if (!board->stacks || cell == CELL_NONE || pieces[board->tiles[cell].ground].lasts)
        return false;
    for (int i = 0; i < game->body_count; i++)
        if (board->stacks[cell].all[i] > (tail_leaving(&moves[i], &game->snakes[i], cell) != NULL))
            return true;
    return false;
}
