#include "engine/hazard.h"
#include "engine/meals.h"
#include "engine/twists/twist.h"

// A head is left this many steps of room, to see a new hedge coming.
enum { HEAD_ROOM = 2 };

static Cell beside(const Board *board, Cell cell, Direction side) {
    return board_cell(board, board_step(board, board_point(board, cell), side));
}

static void grow_beside(Game *game, Segment segment) {
    Board *board = &game->board;
    for (Direction side = 0; side < DIR_NONE; side++) {
        Cell cell = beside(board, segment.cell, side);
        if (side == segment.to_head || side == segment.to_tail || cell == CELL_NONE)
            continue;
        if (tile_is_free(board->tiles[cell]) && !is_near_a_head(game, cell, HEAD_ROOM))
            board_set_ground(board, cell, PIECE_HEDGE);
        if (board->tiles[cell].ground == PIECE_HEDGE)
            board->tiles[cell].sides |= (uint8_t)side_bit(opposite(side));
    }
}

static void grow_hedges(Game *game) {
    for (const Snake *body = game->snakes; body < game->snakes + game->body_count; body++) {
        if (!(body->events & EVENT_ATE))
            continue;
        for (int i = 1; i < body->length; i++)
            grow_beside(game, snake_segment(body, i));
        game_announce(game,
                      (Incident){PIECE_HEDGE, snake_cell(body, 0), body->owner, INCIDENT_CAME});
    }
    // Hedges do not fill a board: they make way for food.
    if (board_is_full(game))
        for (Cell cell = 0; cell < game->board.cell_count; cell++)
            if (game->board.tiles[cell].ground == PIECE_HEDGE)
                board_set_ground(&game->board, cell, PIECE_NONE);
}

static void wither(Game *game, Cell vacated) {
    Board *board = &game->board;
    for (Direction side = 0; side < DIR_NONE; side++) {
        Cell cell = beside(board, vacated, side);
        if (cell == CELL_NONE || board->tiles[cell].ground != PIECE_HEDGE)
            continue;
        board->tiles[cell].sides &= (uint8_t)~side_bit(opposite(side));
        if (!board->tiles[cell].sides)
            board_set_ground(board, cell, PIECE_NONE);
    }
}

static Effort effort(const Rules *rules) {
    bool has_warps = rules->has_level && rules->level.warp_count > 0;
    return (Effort){.tick = 60, .food = effort_for_each_segment(rules, has_warps ? 400 : 50)};
}

static void report(const Game *game, Report *out) {
    report_piece(out, "hedges", game, PIECE_HEDGE);
}

const Twist twist_hedges = {
    .label = N_("hedges"),
    .help = N_("Eating grows a hedge along your sides, which goes as your tail passes."),
    .traits = TRAIT_FENCES_BODY,
    .effort = effort,
    .vacated = wither,
    .settle = grow_hedges,
    .report = report,
};
