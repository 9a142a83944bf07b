// Bodies that share a cell: segments that a head may pass through, and crossings.
#include "scene/art/art.h"

void draw_passable_cells(const Stage *stage, const Snake *snake) {
    const Board *board = &stage->game->board;
    for (int i = snake->length - 1; i > 0; i--) {
        Segment segment = snake_segment(snake, i);
        if (segment.form == FORM_SOLID || !stage_sees(stage, segment.cell) ||
            (!stage->painter->layers && cell_has_solid(board, segment.cell)))
            continue;
        Figure figure = stage_figure(stage, piece_of_form(segment.form), segment.cell);
        figure.colour = stage_snake_colour(stage, snake, false);
        stage->painter->piece(stage, &figure);
    }
}

// The way along the segment that was drawn last on a cell, if it lies across another.
static Direction upper_way(const Game *game, Cell cell) {
    Direction way = DIR_NONE;
    int count = 0;
    for (const Snake *snake = game->snakes; snake < game->snakes + game->body_count; snake++) {
        for (int i = snake->length - 1; i >= 0 && !snake_is_gone(game, snake); i--) {
            Segment segment = snake_segment(snake, i);
            if (segment.cell == cell && segment.form == FORM_SOLID) {
                way = i == 0 ? DIR_NONE : segment.to_head;
                count++;
            }
        }
    }
    return count > 1 ? way : DIR_NONE;
}

// Rails beside the upper body show that the other goes under it.
void draw_crossings(const Stage *stage) {
    const Board *board = &stage->game->board;
    for (Cell cell = 0; board->stacks && cell < board->cell_count; cell++) {
        Tile tile = board->tiles[cell];
        if (!tile.snake || !pieces[tile.ground].crossable || !stage_sees(stage, cell) ||
            stage->look->style->is_lettered)
            continue;
        Figure figure = stage_figure(stage, tile.ground, cell);
        figure.facing = upper_way(stage->game, cell);
        static const Dab rails[] = {{'B', 'f', -60, -48, -36, 48, 4},
                                    {'B', 'f', 36, -48, 60, 48, 4},
                                    {'B', 'x', -55, -58, -40, 58, 8},
                                    {'B', 'x', 40, -58, 55, 58, 8}};
        if (figure.facing != DIR_NONE)
            DRAW_DABS(stage, &figure, rails);
    }
}
