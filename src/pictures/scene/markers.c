// What guides the player: a planned path, marks on heads, arrows to food, the cursor.
#include "scene/stage.h"

void draw_plan(const Stage *stage) {
    const BoardView *view = stage->view;
    Rgb colour = mix(stage->look->field, stage->look->snakes[0], view->plan_length > 1 ? 0.55F : 1);
    for (int i = 0; i < view->plan_length; i++) {
        if (!stage_sees(stage, view->plan[i]))
            continue;
        Vec at = stage_centre(stage, view->plan[i]);
        if (view->plan_length == 1)
            draw_ring(stage->canvas, at, stage->cell * 0.32F, MAX(1, stage->cell * 0.09F), colour);
        draw_disc(stage->canvas, at, MAX(1, stage->cell * 0.1F), colour);
    }
}

static void draw_name_tag(const Stage *stage, const Snake *snake, Vec head, float distance) {
    Canvas *canvas = stage->canvas;
    const char *name = stage->view->names[snake->index];
    Type type = aligned(type_bold(canvas, 13, stage->look->text), ALIGN_CENTRE);
    float width = MIN(text_width(canvas, name, type), 140 * canvas->pt) + 18 * canvas->pt;
    float height = 22 * canvas->pt, rise = distance + height * 0.7F;
    bool above = head.y - rise - height / 2 > stage->field.y;
    Box tag = box_around((Vec){head.x, head.y + (above ? -rise : rise)}, width, height);
    tag.x = CLAMP(tag.x, stage->field.x, stage->field.x + stage->field.width - width);
    draw_box(canvas, tag, height / 2, stage->look->page);
    draw_text(canvas, name, box_inset(tag, 8 * canvas->pt, 0), type);
}

static void draw_head_mark(const Stage *stage, const Snake *snake) {
    Canvas *canvas = stage->canvas;
    Vec head = stage_head(stage, snake);
    float radius = MAX(stage->cell * 0.9F, 11 * canvas->pt);
    Rgb ink = is_light(stage->look->field) ? mix(stage->look->field, BLACK, 0.68F) : WHITE;
    Direction gaze = stage->view->gaze[snake->index];
    float angle = ((int)gaze - 1) * PI / 2;
    draw_arc(canvas, head, radius, MAX(2 * canvas->pt, radius / 20), angle - 1.9F, 3.8F, ink);
    draw_chevron(canvas, vec_along(head, vec_of_direction(gaze), radius + 9 * canvas->pt), gaze,
                 5.5F * canvas->pt, ink);
    if (stage->game->snake_count > 1 && *stage->view->names[snake->index])
        draw_name_tag(stage, snake, head, radius + (gaze % 2 ? 0 : 14 * canvas->pt));
}

// On a board that scrolls, an arrow at the edge points to each food that is out of sight.
static void draw_food_pointers(const Stage *stage) {
    float pt = stage->canvas->pt;
    Box edge = box_inset(stage->field, 14 * pt, 14 * pt);
    Vec centre = box_centre(edge);
    for (int i = 0; i < stage->game->item_count && edge.width > 0 && edge.height > 0; i++) {
        const Item *item = &stage->game->items[i];
        if (item->kind != PIECE_FOOD || stage_sees(stage, item->cell))
            continue;
        Vec way = vec_along(stage_centre(stage, item->cell), centre, -1);
        float beyond = 2 * MAX(fabsf(way.x) / edge.width, fabsf(way.y) / edge.height);
        Vec at = vec_along(centre, way, 1 / beyond);
        Vec tip = vec_along(at, way, 10 * pt / sqrtf(way.x * way.x + way.y * way.y));
        draw_taper(stage->canvas, at, 4.5F * pt, tip, 0, stage->look->food);
    }
}

void draw_markers(const Stage *stage) {
    Canvas *canvas = stage->canvas;
    draw_food_pointers(stage);
    for (int i = 0; stage->view->marks_heads && i < stage->game->snake_count; i++) {
        const Snake *snake = &stage->game->snakes[i];
        if (snake->alive && stage_sees(stage, snake_cell(snake, 0)))
            draw_head_mark(stage, snake);
    }
    if (stage->view->cursor != CELL_NONE) {
        float line = roundf(2 * canvas->pt);
        Box box = stage_box(stage, stage->view->cursor);
        draw_outline(canvas, box_inset(box, -2 * line, -2 * line), 3 * line, 2 * line, BLACK);
        draw_outline(canvas, box_inset(box, -1.5F * line, -1.5F * line), 2.5F * line, line, WHITE);
    }
}
