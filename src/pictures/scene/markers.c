// What guides the player: a planned path, marks on heads, and arrows to food.
#include "scene/art/art.h"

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

// The name, and for a person the keys.
static void draw_name_tag(const Stage *stage, const Snake *snake, Vec head, float distance) {
    Canvas *canvas = stage->canvas;
    const Look *look = stage->look;
    const char *name = stage->view->names[snake->index], *keys = stage->view->keys[snake->index];
    Type type = aligned(type_bold(canvas, 13, look->text), ALIGN_CENTRE);
    float pt = canvas->pt, cap = keys ? text_width(canvas, keys, type) + 14 * pt : 0;
    float width = MIN(text_width(canvas, name, type), 140 * pt) + 18 * pt + cap;
    float height = (keys ? 26 : 22) * pt, rise = distance + height * 0.7F;
    bool above = head.y - rise - height / 2 > stage->field.y;
    Box tag = box_around((Vec){head.x, head.y + (above ? -rise : rise)}, width, height);
    Box room = width <= stage->field.width ? stage->field : canvas->surface;
    tag.x = CLAMP(tag.x, room.x, room.x + room.width - width);
    draw_box(canvas, tag, keys ? canvas_rounding(canvas, 8) : height / 2, look->page);
    if (keys) {
        Box key = box_inset(cut_right(&tag, cap), 0, 3 * pt);
        key.x -= 3 * pt;
        draw_box(canvas, key, canvas_rounding(canvas, 5), look->accent);
        draw_label(canvas, keys, box_centre(key), type_bold(canvas, 13, look->page));
    }
    draw_text(canvas, name, box_inset(tag, 8 * pt, 0), type);
}

// Over the snake that would win a meeting of heads.
static void draw_crown(const Stage *stage, const Snake *snake) {
    const Look *look = stage->look;
    float size = MAX(stage->cell * 0.75F, 11 * stage->canvas->pt);
    Vec at = beside(stage_head(stage, snake), stage->cell, 0, -70);
    for (int rim = 1; rim >= 0; rim--) {
        bool is_plain = look_is_monochrome(look);
        Rgb colour = is_plain ? (rim ? look->field : look->wall) : rim ? 0x6B4A00 : GOLD;
        float more = rim * size * 0.06F;
        for (int i = -1; i <= 1; i++)
            draw_taper(stage->canvas, beside(at, size, i * 22, 12), size * 0.16F + more,
                       beside(at, size, i * 40, i ? -24 : -32), size * 0.04F + more, colour);
        draw_line(stage->canvas, beside(at, size, -26, 19), beside(at, size, 26, 19),
                  size * 0.1F + more, colour);
    }
}

// A player watches the head and not the meter, so its last third shows there too.
static void draw_meter_ring(const Stage *stage, const Snake *snake) {
    Meter meter = game_meter(stage->game, snake->index);
    float left = 3 * (meter.ticks_left + 1 - stage->progress) / MAX(1, meter.ticks_given);
    if (meter.piece && left < 1)
        draw_arc(stage->canvas, stage_head(stage, snake), stage->cell * 0.8F,
                 MAX(1.5F, stage->cell * 0.1F), -PI / 2, 2 * PI * left,
                 look_colour_of(stage->look, meter.piece));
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
        if (!look_points_to(item->kind) || stage_sees(stage, item->cell))
            continue;
        Vec way = vec_along(stage_centre(stage, item->cell), centre, -1);
        float beyond = 2 * MAX(fabsf(way.x) / edge.width, fabsf(way.y) / edge.height);
        Vec at = vec_along(centre, way, 1 / beyond);
        Vec tip = vec_along(at, way, 10 * pt / sqrtf(way.x * way.x + way.y * way.y));
        draw_taper(stage->canvas, at, 4.5F * pt, tip, 0, stage->look->food);
    }
}

void draw_markers(const Stage *stage) {
    if (!stage->canvas->view->easel)
        draw_food_pointers(stage);
    int favourite = favourite_of(stage->game);
    for (int i = 0; i < stage->game->snake_count; i++) {
        const Snake *snake = &stage->game->snakes[i];
        if (!snake->alive || !stage_sees(stage, snake_cell(snake, 0)))
            continue;
        draw_meter_ring(stage, snake);
        if (i == favourite)
            draw_crown(stage, snake);
        if (stage->view->marks_heads || stage->view->countdown > 0)
            draw_head_mark(stage, snake);
    }
}
