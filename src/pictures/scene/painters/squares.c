// The three styles that fill whole cells: bevelled, outlined and flat.
#include "scene/painters/serpent.h"

static void draw_bevelled(Canvas *canvas, Box box, Rgb colour) {
    float edge = MAX(1, roundf(box.width * 0.12F));
    Vec top_left = {box.x, box.y}, top_right = {box.x + box.width, box.y};
    draw_box(canvas, box, 0, mix(colour, BLACK, 0.45F));
    draw_triangle(canvas, top_left, top_right, (Vec){box.x, box.y + box.height},
                  mix(colour, WHITE, 0.5F));
    draw_box(canvas, box_inset(box, edge, edge), 0, colour);
}

static void draw_square(const Stage *stage, Box box, Rgb colour) {
    SquareEdge edge = box.width < 5 ? SQUARE_FLAT : stage->look->style->square_edge;
    if (edge == SQUARE_BEVELLED) {
        draw_bevelled(stage->canvas, box, colour);
    } else if (edge == SQUARE_OUTLINED) {
        draw_box(stage->canvas, box, 0, colour);
        draw_outline(stage->canvas, box, 0, box.width / 14, mix(colour, BLACK, 0.55F));
    } else {
        // A hairline between squares shows which way a coiled snake runs.
        float gap = floorf(box.width / 20 + 0.5F);
        draw_box(stage->canvas, (Box){box.x, box.y, box.width - gap, box.height - gap}, 0, colour);
    }
}

static void draw_piece(const Stage *stage, const Figure *figure) {
    const Look *look = stage->look;
    if (figure->piece != PIECE_FOOD || look->fruit) {
        art_of(figure->piece)->draw(stage, figure);
    } else if (look->style->has_round_food) {
        draw_disc(stage->canvas, figure->at, figure->size / 2, look->food);
    } else {
        // Red and green may look alike, so food also has a pip.
        draw_square(stage, box_around(figure->at, figure->size, figure->size), look->food);
        draw_disc(stage->canvas, figure->at, figure->size * 0.13F, mix(look->food, WHITE, 0.85F));
    }
}

static void draw_eyes(const Stage *stage, int snake, Vec at, Direction gaze, Rgb colour) {
    // clang-format off
    static const Dab plain[] = {{'L', 'x', -19, -16, -19, -16, 9}, {'L', 'x', 19, -16, 19, -16, 9}};
    // A rival's mouth leads, and its eyes follow.
    static const Dab sweet[] = {
        {'O', 'x', -20, 12, 8, 0, 11},    {'O', 'x', 20, 12, 8, 0, 11},
        {'L', 'x', -15, -20, 0, -28, 4},  {'L', 'x', 15, -20, 0, -28, 4}};
    static const Dab sly[] = {
        {'B', '#', -46, -6, 46, 28, 0},   {'B', 'w', -32, 4, -10, 14, 0},
        {'B', 'w', 10, 4, 32, 14, 0},     {'L', '#', -4, -28, 20, -22, 4}};
    static const Dab fierce[] = {
        {'L', 'x', -34, 32, -8, 16, 6},   {'L', 'x', 34, 32, 8, 16, 6},
        {'L', 'x', -21, 6, -21, 6, 8},    {'L', 'x', 21, 6, 21, 6, 8},
        {'L', 'x', -26, -17, 26, -17, 4}, {'L', 'x', -16, -17, -16, -38, 5},
        {'L', 'x', 16, -17, 16, -38, 5}};
    // clang-format on
    Figure face = {.at = at, .size = stage->cell, .facing = gaze};
    face.colour = is_light(colour) ? BLACK : WHITE;
    Seat seat = stage->view->seats[snake];
    if (seat == SEAT_EASY)
        DRAW_DABS(stage, &face, sweet);
    else if (seat == SEAT_MEDIUM)
        DRAW_DABS(stage, &face, sly);
    else if (seat == SEAT_HARD)
        DRAW_DABS(stage, &face, fierce);
    else
        DRAW_DABS(stage, &face, plain);
}

static void draw_snake(const Stage *stage, const Snake *snake, bool ghost) {
    const Look *look = stage->look;
    Rgb colour = stage_snake_colour(stage, snake, ghost);
    bool faint = ghost || snake_is_gone(stage->game, snake);
    // Alone, the snake is as plain as its original, unless its head would be hard to find.
    bool has_eyes = stage->game->body_count > 1 || stage->game->board.stacks ||
                    stage->view->cursor != CELL_NONE ||
                    twists_any(stage->game->rules.twists, TRAIT_SWAPS_ENDS);
    for (int i = snake->length - 1; i >= 0; i--) {
        Segment segment = snake_segment(snake, i);
        if (!stage_sees(stage, segment.cell))
            continue;
        Box box = stage_box(stage, segment.cell);
        if (faint) {
            draw_outline(stage->canvas, box_inset(box, 1, 1), 0, stage->cell / 7, colour);
            continue;
        }
        if (segment.form != FORM_SOLID)
            continue;
        Rgb own = i == 0 && snake->index == 0 ? look->head : colour;
        draw_square(stage, box, own);
        if (i > 0)
            draw_pattern(stage->canvas, look_pattern_of(look, snake->index), box_centre(box),
                         vec_of_direction(segment.to_head), stage->cell * 0.38F,
                         mix(own, BLACK, 0.6F));
        else if (has_eyes && !snake->alive)
            draw_cross(stage->canvas, box_centre(box), stage->cell * 0.18F,
                       is_light(own) ? BLACK : WHITE);
        else if (has_eyes)
            draw_eyes(stage, snake->index, box_centre(box), gaze_of(stage->view, snake->index),
                      own);
    }
}

static void draw_portrait(const Stage *stage, int snake, Vec at) {
    Rgb colour = stage->look->snakes[snake];
    float side = stage->cell;
    Vec back = beside(at, side, 0, -50), head = beside(at, side, 0, 35);
    draw_square(stage, box_around(back, side * 0.7F, side * 0.7F), colour);
    draw_pattern(stage->canvas, snake, back, (Vec){0, 1}, side * 0.27F, mix(colour, BLACK, 0.6F));
    draw_square(stage, box_around(head, side, side), colour);
    draw_eyes(stage, snake, head, DIR_DOWN, colour);
}

const Painter square_painter = {
    1, true, draw_plain_border, draw_piece, draw_snake, draw_passable_cells, draw_portrait};
