// The three styles that fill whole cells: bevelled, outlined and flat.
#include "scene/styles/serpent.h"

static void draw_bevelled(Canvas *canvas, Box box, Rgb colour) {
    float edge = MAX(1, roundf(box.width * 0.12F));
    Vec top_left = {box.x, box.y}, top_right = {box.x + box.width, box.y};
    draw_box(canvas, box, 0, mix(colour, BLACK, 0.45F));
    draw_triangle(canvas, top_left, top_right, (Vec){box.x, box.y + box.height},
                  mix(colour, WHITE, 0.5F));
    draw_box(canvas, box_inset(box, edge, edge), 0, colour);
}

static void draw_square(const Stage *stage, Box box, Rgb colour) {
    Style style = box.width < 5 ? STYLE_SQUARES : stage->look->style;
    if (style == STYLE_BEVELLED) {
        draw_bevelled(stage->canvas, box, colour);
    } else if (style == STYLE_OUTLINED) {
        draw_box(stage->canvas, box, 0, colour);
        draw_outline(stage->canvas, box, 0, box.width / 14, mix(colour, BLACK, 0.55F));
    } else {
        // A hairline between squares shows which way a coiled snake runs.
        float gap = floorf(box.width / 20 + 0.5F);
        draw_box(stage->canvas, (Box){box.x, box.y, box.width - gap, box.height - gap}, 0, colour);
    }
}

static void draw_solid(const Stage *stage, Cell cell, Ground ground) {
    Box box = stage_box(stage, cell);
    if (ground != GROUND_WALL) {
        draw_stone(stage, box, ground, 0);
        return;
    }
    // Brickwork, so that a wall is not just a snake of another colour.
    Rgb mortar = mix(stage->look->wall, stage->look->field, 0.55F);
    float line = floorf(box.width / 16 + 0.5F), half = floorf(box.width / 2);
    draw_box(stage->canvas, box, 0, stage->look->wall);
    for (int row = 0; row < 2 && line > 0; row++) {
        float y = box.y + row * half;
        draw_box(stage->canvas, (Box){box.x, y, box.width, line}, 0, mortar);
        draw_box(stage->canvas, (Box){box.x + row * half, y, line, half + row}, 0, mortar);
    }
}

static void draw_item(const Stage *stage, const Item *item, Vec at, float size) {
    const Look *look = stage->look;
    if (item->kind != OCCUPANT_FOOD) {
        draw_round_item(stage, item, at, size);
    } else if (look->style == STYLE_SQUARES) {
        draw_disc(stage->canvas, at, size / 2, look->food);
    } else {
        // Red and green may look alike, so food also has a pip.
        draw_square(stage, box_around(at, size, size), look->food);
        draw_disc(stage->canvas, at, size * 0.13F, mix(look->food, WHITE, 0.85F));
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
                    twists_have(stage->game->rules.twists, TWIST_FLIP);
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

const Painter square_painter = {1, draw_plain_border, draw_solid, draw_item, draw_snake};
