// The rounded style: walls that run together, and things that stand on the field.
#include "scene/painters/serpent.h"
#include "scene/scenery/scenery.h"

static bool is_wall_at(const Board *board, Point at) {
    Cell cell = board_cell(board, at);
    return cell != CELL_NONE && board->tiles[cell].ground == PIECE_WALL;
}

// A wall at the edge runs on under the border, so that no floor shows at its corners.
static Box past_edges(const Board *board, Point at, Box box, float reach) {
    cut_left(&box, at.x == 0 ? -reach : 0);
    cut_right(&box, at.x == board->width - 1 ? -reach : 0);
    cut_top(&box, at.y == 0 ? -reach : 0);
    cut_bottom(&box, at.y == board->height - 1 ? -reach : 0);
    return box;
}

// Walls run together, with round corners and a darker front where they end.
static void draw_wall(const Stage *stage, Cell cell) {
    Canvas *canvas = stage->canvas;
    const Board *board = &stage->game->board;
    Box box = stage_box(stage, cell);
    float radius = stage->cell < 8 ? 0 : stage->cell * 0.22F;

    Rgb top = stage->look->wall, front = mix(top, BLACK, 0.28F);
    Point at = board_point(board, cell), left = point_step(at, DIR_LEFT);
    box = past_edges(board, at, box, 2 * radius);
    float lip = roundf(radius * 0.7F);
    bool ends = !is_wall_at(board, point_step(at, DIR_DOWN));
    if (ends && lip > 0)
        draw_box(canvas, box, radius, front);
    draw_box(canvas, (Box){box.x, box.y, box.width, box.height - (ends ? lip : 0)}, radius, top);
    if (radius > 0 && is_wall_at(board, point_step(at, DIR_UP)))
        draw_box(canvas, (Box){box.x, box.y - radius, box.width, 2 * radius}, 0, top);
    if (radius > 0 && is_wall_at(board, left)) {
        bool left_ends = !is_wall_at(board, point_step(left, DIR_DOWN));
        Box seam = {box.x - radius, box.y, 2 * radius, box.height};
        draw_box(canvas, seam, 0, top);
        seam = cut_bottom(&seam, lip);
        if (left_ends)
            draw_box(canvas, (Box){seam.x, seam.y, radius, lip}, 0, front);
        if (ends)
            draw_box(canvas, (Box){box.x, seam.y, radius, lip}, 0, front);
    }
    draw_wall_ornament(stage, cell);
}

static void draw_item(const Stage *stage, Figure figure) {
    const Art *art = art_of(figure.piece);
    if (art->has_shadow)
        draw_line(stage->canvas, beside(figure.at, figure.size, -17, 38),
                  beside(figure.at, figure.size, 17, 38), figure.size * 0.11F,
                  mix(stage->look->field_alt, BLACK, 0.17F));
    // It breathes in time with the ticks, so that it rests when they do.
    figure.size *= art->breathes ? 1.06F + 0.05F * stage_wave(stage, 10) : 1.06F;
    art->draw(stage, &figure);
}

static void draw_piece(const Stage *stage, const Figure *figure) {
    if (figure->item)
        draw_item(stage, *figure);
    else if (figure->piece == PIECE_WALL)
        draw_wall(stage, figure->cell);
    else
        art_of(figure->piece)->draw(stage, figure);
}

static void draw_portrait(const Stage *stage, int snake, Vec at) {
    Rgb colour = stage->look->snakes[snake];
    Vec back = beside(at, stage->cell, 0, -58);
    draw_line(stage->canvas, back, at, stage->cell * 0.36F, colour);
    draw_pattern(stage->canvas, snake, back, (Vec){0, 1}, stage->cell * 0.36F,
                 mix(colour, is_light(colour) ? BLACK : WHITE, 0.6F));
    draw_face(stage->canvas, &(Face){.at = beside(at, stage->cell, 0, 24),
                                     .size = stage->cell * 1.25F,
                                     .angle = PI / 2,
                                     .gaze = {0, 0.5F},
                                     .colour = colour,
                                     .seat = stage->view->seats[snake]});
}

const Painter smooth_painter = {
    1, true, draw_plain_border, draw_piece, draw_serpent, draw_passable_serpent, draw_portrait};
