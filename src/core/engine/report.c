#include "engine/report.h"

#include "engine/twists/twist.h"

void report_point(Report *report, const char *key, Point point) {
    report->open_list(report, key);
    report->number(report, NULL, point.x);
    report->number(report, NULL, point.y);
    report->close(report);
}

void report_cell(Report *report, const char *key, const Game *game, Cell cell) {
    report_point(report, key, board_point(&game->board, cell));
}

void report_piece(Report *report, const char *key, const Game *game, PieceId piece) {
    bool is_item = pieces[piece].is_item;
    report->open_list(report, key);
    // Items go from the oldest, and ground in reading order.
    for (int i = 0; i < (is_item ? game->item_count : game->board.cell_count); i++) {
        Cell cell = is_item ? game->items[i].cell : i;
        PieceId found = is_item ? game->items[i].kind : game->board.tiles[i].ground;
        if (found == piece && game_shows(game, cell))
            report_cell(report, NULL, game, cell);
    }
    report->close(report);
}

static bool is_passable(const Game *game, Cell cell) {
    return !stack_solids(&game->board, cell, tile_owner(game->board.tiles[cell]), DIR_NONE);
}

void report_form(Report *report, const char *key, const Game *game, int form) {
    report->open_list(report, key);
    for (const Snake *body = game->snakes; body < game->snakes + game->body_count; body++) {
        for (int i = 0; body->alive && i < body->length; i++) {
            Segment segment = snake_segment(body, i);
            if ((segment.form & form) && is_passable(game, segment.cell) &&
                game_shows(game, segment.cell))
                report_cell(report, NULL, game, segment.cell);
        }
    }
    report->close(report);
}

void report_twists(Report *report, const Game *game) {
    RUN_TWISTS(game, report, game, report);
}
