#include "scene/thumbnail.h"

#include "scene/stage.h"

// In points. With smaller cells than this, no painter's art could be made out.
enum { SMALLEST_PAINTED_CELL = 6 };

static Rgb colour_in_outline(const Look *look, Tile tile) {
    if (tile.snake)
        return look->snakes[0];
    if (tile.ground == PIECE_WARP)
        return look->warp;
    return tile.ground ? look_colour_of(look, tile.ground) : look->field;
}

// Only blocks of colour, with each run of cells as one shape.
static void draw_outline_map(Canvas *canvas, const Game *game, Box box) {
    const Look *look = canvas->look;
    const Board *board = &game->board;
    float cell = MIN(box.width / board->width, box.height / board->height);
    box = box_around(box_centre(box), board->width * cell, board->height * cell);
    draw_box(canvas, box, 0, look->field);
    for (Cell start = 0, end; start < board->cell_count; start = end) {
        Rgb colour = colour_in_outline(look, board->tiles[start]);
        for (end = start + 1;
             end % board->width && colour_in_outline(look, board->tiles[end]) == colour;)
            end++;
        Point at = board_point(board, start);
        if (colour != look->field)
            draw_box(canvas,
                     (Box){box.x + at.x * cell, box.y + at.y * cell, MAX((end - start) * cell, 1),
                           MAX(cell, 1)},
                     0, colour);
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        Point at = board_point(board, item->cell);
        draw_disc(canvas, (Vec){box.x + (at.x + 0.5F) * cell, box.y + (at.y + 0.5F) * cell},
                  MAX(cell * 0.6F, 1.5F), look_colour_of(look, item->kind));
    }
}

static void draw_board(Canvas *canvas, Box box) {
    const Game *game = canvas->view->board.game;
    const Board *board = &game->board;
    const Style *style = canvas->look->style;
    float rim = style->margins.border_cells ? 2 : 0.4F;
    float cell = MIN(box.width / (board->width + rim), box.height / (board->height + rim));
    if (cell < SMALLEST_PAINTED_CELL * canvas->pt) {
        draw_outline_map(canvas, game, box_inset(box, 3 * canvas->pt, 3 * canvas->pt));
        return;
    }
    // Borders and badges are measured in points, which shrink with the cells.
    canvas->pt = MAX(cell / 40, 0.5F);
    Stage stage = stage_fit(canvas, box_inset(box, cell * rim / 2, cell * rim / 2));
    draw_stage(&stage);
}

// The painters set clips of their own, which know nothing of what the picture lies in.
static void confine_clips(Canvas *canvas, int first, Box box) {
    for (Shape *shape = canvas->shapes + first; shape < canvas->shapes + canvas->frame.shape_count;
         shape++) {
        if (shape->kind != SHAPE_CLIP)
            continue;
        Box clip = box_overlap(
            (Box){shape->box.x, shape->box.y, shape->box.width, shape->box.height}, box);
        shape->box.x = roundf(clip.x);
        shape->box.y = roundf(clip.y);
        shape->box.width = MAX(roundf(clip.width), 0);
        shape->box.height = MAX(roundf(clip.height), 0);
    }
}

void draw_picture(Canvas *canvas, const View *picture, Box box, Box sight) {
    const Canvas outer = *canvas;
    const Look *look = canvas->look = picture->look;
    canvas->view = picture;
    canvas->surface = box =
        (Box){roundf(box.x), roundf(box.y), roundf(box.width), roundf(box.height)};
    draw_clip(canvas, box);
    draw_box(canvas, box, canvas_rounding(&outer, 6),
             look->style->is_soft ? look->wall : look->page);
    if (picture->board.game)
        draw_board(canvas, box);
    confine_clips(canvas, outer.frame.shape_count, box_overlap(box, sight));

    canvas->view = outer.view;
    canvas->look = outer.look;
    canvas->surface = outer.surface;
    canvas->pt = outer.pt;
    canvas->frame.board = outer.frame.board;
    draw_clip(canvas, sight);
}
