#include "scene/canvas.h"

#include <stdlib.h>

void canvas_clear(Canvas *canvas) {
    canvas->frame = (Frame){0};
    canvas->text.length = 0;
    canvas->opacity = 1;
}

void canvas_free_lists(Canvas *canvas) {
    free(canvas->shapes);
    free(canvas->targets);
    free(canvas->text.chars);
}

const Frame *canvas_finish(Canvas *canvas) {
    canvas->frame.shapes = canvas->shapes;
    canvas->frame.targets = canvas->targets;
    canvas->frame.text = canvas->text.chars;
    return &canvas->frame;
}

float canvas_animate(Canvas *canvas, Time start, int ms) {
    if (canvas->view->reduced_motion || canvas->now >= start + MILLISECONDS(ms))
        return 1;
    canvas->frame.animating = true;
    return (float)(canvas->now - start) / MILLISECONDS(ms);
}

bool canvas_target(Canvas *canvas, Box box, Input input) {
    int index = canvas->frame.target_count++;
    canvas->targets =
        reserve(canvas->targets, &canvas->target_capacity, (size_t)index + 1, sizeof(Target));
    canvas->targets[index] = (Target){box, input};
    return box_holds(box, canvas->pointer);
}

float canvas_rounding(const Canvas *canvas, float points) {
    return canvas->look->style->is_soft ? points * canvas->pt : 0;
}

Rgb canvas_raised(const Canvas *canvas, float part) {
    // A black page needs more of a lift to show one.
    return mix(canvas->look->page, canvas->look->text, canvas->look->page ? part : 1.4F * part);
}

Shape *canvas_add(Canvas *canvas, ShapeKind kind, Rgb colour) {
    int index = canvas->frame.shape_count++;
    canvas->shapes =
        reserve(canvas->shapes, &canvas->shape_capacity, (size_t)index + 1, sizeof(Shape));
    Colour alpha = (Colour)(unit_clamp(canvas->opacity) * 255 + 0.5F);
    canvas->shapes[index] = (Shape){.kind = kind, .colour = alpha << 24 | colour};
    return &canvas->shapes[index];
}

static float snap(float value) {
    return floorf(value + 0.5F);
}

static Shape *add_box(Canvas *canvas, ShapeKind kind, Box box, float radius, Rgb colour) {
    Shape *shape = canvas_add(canvas, kind, colour);
    shape->box.x = snap(box.x);
    shape->box.y = snap(box.y);
    shape->box.width = MAX(0, snap(box.x + box.width) - shape->box.x);
    shape->box.height = MAX(0, snap(box.y + box.height) - shape->box.y);
    shape->box.radius = CLAMP(radius, 0, MIN(shape->box.width, shape->box.height) / 2);
    return shape;
}

void draw_box(Canvas *canvas, Box box, float radius, Rgb colour) {
    add_box(canvas, SHAPE_BOX, box, radius, colour);
}

void draw_outline(Canvas *canvas, Box box, float radius, float stroke, Rgb colour) {
    add_box(canvas, SHAPE_BOX, box, radius, colour)->box.stroke = MAX(1, snap(stroke));
}

void draw_veil(Canvas *canvas, Box box, float radius, Rgb colour, float opacity) {
    float before = canvas->opacity;
    canvas->opacity *= opacity;
    draw_box(canvas, box, radius, colour);
    canvas->opacity = before;
}

void draw_clip(Canvas *canvas, Box box) {
    add_box(canvas, SHAPE_CLIP, box, 0, BLACK);
}

void draw_taper(Canvas *canvas, Vec from, float radius, Vec to, float radius2, Rgb colour) {
    Shape *shape = canvas_add(canvas, SHAPE_LINE, colour);
    shape->line.x = from.x;
    shape->line.y = from.y;
    shape->line.radius = MAX(0, radius);
    shape->line.x2 = to.x;
    shape->line.y2 = to.y;
    shape->line.radius2 = MAX(0, radius2);
}

void draw_line(Canvas *canvas, Vec from, Vec to, float radius, Rgb colour) {
    draw_taper(canvas, from, radius, to, radius, colour);
}

void draw_disc(Canvas *canvas, Vec at, float radius, Rgb colour) {
    draw_line(canvas, at, at, radius, colour);
}

void draw_arc(Canvas *canvas, Vec at, float radius, float stroke, float start, float sweep,
              Rgb colour) {
    Shape *shape = canvas_add(canvas, SHAPE_ARC, colour);
    shape->arc.x = at.x;
    shape->arc.y = at.y;
    shape->arc.radius = MAX(0, radius);
    shape->arc.stroke = stroke;
    shape->arc.start = sweep < 0 ? start + sweep : start;
    shape->arc.sweep = fabsf(sweep);
}

void draw_ring(Canvas *canvas, Vec at, float radius, float stroke, Rgb colour) {
    draw_arc(canvas, at, radius, stroke, 0, 2 * PI, colour);
}

void draw_triangle(Canvas *canvas, Vec a, Vec b, Vec c, Rgb colour) {
    Shape *shape = canvas_add(canvas, SHAPE_TRIANGLE, colour);
    shape->triangle.x = a.x;
    shape->triangle.y = a.y;
    shape->triangle.x2 = b.x;
    shape->triangle.y2 = b.y;
    shape->triangle.x3 = c.x;
    shape->triangle.y3 = c.y;
}

void draw_chevron(Canvas *canvas, Vec at, Direction direction, float size, Rgb colour) {
    Vec way = vec_of_direction(direction), across = {-way.y, way.x};
    Vec tip = vec_along(at, way, size / 2), back = vec_along(at, way, -size / 2);
    draw_line(canvas, tip, vec_along(back, across, size), size / 4, colour);
    draw_line(canvas, tip, vec_along(back, across, -size), size / 4, colour);
}

void draw_cross(Canvas *canvas, Vec at, float size, Rgb colour) {
    for (int side = -1; side <= 1; side += 2) {
        Vec way = {1, side};
        draw_line(canvas, vec_along(at, way, -size), vec_along(at, way, size), size * 0.38F,
                  colour);
    }
}

// The halves overlap a little, or a seam would show between them.
void draw_diamond(Canvas *canvas, Vec at, float radius, Rgb colour) {
    for (int side = -1; side <= 1; side += 2) {
        float y = at.y - side * 0.5F;
        draw_triangle(canvas, (Vec){at.x - radius, y}, (Vec){at.x + radius, y},
                      (Vec){at.x, at.y + side * radius}, colour);
    }
}

void draw_star(Canvas *canvas, Vec at, float radius, float angle, Rgb colour) {
    for (int i = 0; i < 5; i++) {
        Vec tip = vec_along(at, vec_of_angle(angle - PI / 2 + i * 2 * PI / 5), radius * 0.88F);
        draw_taper(canvas, at, radius * 0.42F, tip, radius * 0.12F, colour);
    }
}
