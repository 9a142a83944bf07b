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
    if (figure->piece != PIECE_FOOD) {
        art_of(figure->piece)->draw(stage, figure);
    } else if (look->style->has_round_food) {
        draw_disc(stage->canvas, figure->at, figure->size / 2, look->food);
    } else {
        // Red and green may look alike, so food also has a pip.
        draw_square(stage, box_around(figure->at, figure->size, figure->size), look->food);
        draw_disc(stage->canvas, figure->at, figure->size * 0.13F, mix(look->food, WHITE, 0.85F));
    }
}

static void draw_eyes(const Stage *stage, const Snake *snake, Vec at, Rgb colour) {
    Vec way = vec_of_direction(stage->view->gaze[snake->index]), across = {-way.y, way.x};
    Rgb ink = is_light(colour) ? BLACK : WHITE;
    if (!snake->alive) {
        draw_cross(stage->canvas, at, stage->cell * 0.18F, ink);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        Vec eye =
            vec_along(vec_along(at, way, stage->cell * 0.16F), across, side * stage->cell * 0.19F);
        draw_disc(stage->canvas, eye, stage->cell * 0.09F, ink);
    }
}

static void draw_snake(const Stage *stage, const Snake *snake, bool ghost) {
    const Look *look = stage->look;
    Rgb colour = stage_snake_colour(stage, snake, ghost);
    bool faint = ghost || snake_is_gone(stage->game, snake);
    // Alone, the snake is as plain as its original, unless it may swap ends.
    bool has_eyes = stage->game->snake_count > 1 || stage->view->cursor != CELL_NONE ||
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
        Rgb own = i == 0 && snake->index == 0 ? look->head : colour;
        draw_square(stage, box, own);
        if (i > 0)
            draw_pattern(stage->canvas, snake->index, box_centre(box),
                         vec_of_direction(segment.to_head), stage->cell * 0.38F,
                         mix(own, BLACK, 0.6F));
        else if (has_eyes)
            draw_eyes(stage, snake, box_centre(box), own);
    }
}

const Painter square_painter = {1, draw_plain_border, draw_piece, draw_snake};
