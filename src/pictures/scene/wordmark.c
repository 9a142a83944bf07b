#include "scene/wordmark.h"

#include "scene/painters/serpent.h"

// The letters are drawn on a grid this wide and high, with the baseline at 88.
enum { GRID_WIDTH = 330, GRID_HEIGHT = 112 };

typedef struct {
    float x, y;
    float radius, start, sweep; // of an arc, in degrees; with no radius, a line
    float x2, y2;
} PenStroke;

// clang-format off
static const PenStroke small_letters[] = {
    {94, 49, .x2 = 94, .y2 = 88}, {111, 66, 17, 180, 180, 0, 0}, {128, 66, .x2 = 128, .y2 = 88},
    {168, 68.5F, 19.5F, 0, 360, 0, 0}, {187.5F, 49, .x2 = 187.5F, .y2 = 88},
    {211, 24, .x2 = 211, .y2 = 88}, {213, 72, .x2 = 238, .y2 = 49}, {223, 66, .x2 = 240, .y2 = 88},
    {277, 68.5F, 19.5F, 50, 305, 0, 0}, {259, 67, .x2 = 296, .y2 = 67},
};
// clang-format on

static void draw_stroke(Canvas *canvas, const PenStroke *stroke, Vec origin, float unit,
                        float width, Rgb colour) {
    Vec at = vec_along(origin, (Vec){stroke->x, stroke->y}, unit);
    if (stroke->radius > 0)
        draw_arc(canvas, at, stroke->radius * unit, width * unit, stroke->start * PI / 180,
                 stroke->sweep * PI / 180, colour);
    else
        draw_line(canvas, at, vec_along(origin, (Vec){stroke->x2, stroke->y2}, unit),
                  width * unit / 2, colour);
}

// The capital S is the snake itself. It is about 80 by 100.
static void draw_initial(Canvas *canvas, Vec origin, float unit, Rgb colour) {
    static const PenStroke body[] = {{38, 35, 18, 90, 180, 0, 0},
                                     {38, 53, .x2 = 44, .y2 = 53},
                                     {44, 70, 17, 270, 180, 0, 0},
                                     {38, 17, .x2 = 56, .y2 = 17}};
    for (int i = 0; i < COUNT_OF(body); i++)
        draw_stroke(canvas, &body[i], origin, unit, 19, colour);
    draw_taper(canvas, vec_along(origin, (Vec){44, 87}, unit), 9.5F * unit,
               vec_along(origin, (Vec){12, 87}, unit), 4 * unit, colour);
    draw_face(canvas, &(Face){.at = vec_along(origin, (Vec){60, 17}, unit),
                              .size = 31 * unit,
                              .gaze = {1, 0},
                              .colour = colour,
                              .tongue = 0.9F});
}

void draw_wordmark(Canvas *canvas, Box box) {
    const Look *look = canvas->look;
    float unit = MIN(box.width / GRID_WIDTH, box.height / GRID_HEIGHT);
    if (!look->style->is_soft) {
        Type type = type_bold(canvas, 80 * unit / canvas->pt, look->accent);
        draw_text(canvas, canvas->view->title, box, aligned(type, ALIGN_CENTRE));
        return;
    }
    box = box_around(box_centre(box), GRID_WIDTH * unit, GRID_HEIGHT * unit);
    Vec origin = {box.x + 9 * unit, box.y + 4 * unit};
    draw_initial(canvas, origin, unit,
                 is_light(look->field) ? mix(look->snakes[0], 0x7DFFD8, 0.36F) : look->head);
    for (int i = 0; i < COUNT_OF(small_letters); i++)
        draw_stroke(canvas, &small_letters[i], origin, unit, 12.5F, look->text);
    draw_food(canvas, vec_along(origin, (Vec){116, 19}, unit), 30 * unit, look->food);
}

void draw_mascot(Canvas *canvas, Vec at, float size) {
    const Look *look = canvas->look;
    draw_taper(canvas, vec_along(at, (Vec){-6.1F, 0.2F}, size), size * 0.27F,
               vec_along(at, (Vec){-6.6F, -0.6F}, size), size * 0.1F, look->snakes[0]);
    for (int hump = 0; hump < 2; hump++)
        draw_arc(canvas, vec_along(at, (Vec){-2 - 2.4F * hump, 0}, size), size * 0.62F,
                 size * (0.68F - 0.08F * hump), PI, PI, look->snakes[0]);
    Vec head = {at.x + size * 0.3F, at.y - size * 0.72F};
    draw_arc(canvas, (Vec){head.x, at.y}, size * 0.72F, size * 0.7F, PI, PI / 2, look->head);
    draw_face(canvas, &(Face){.at = head,
                              .size = size * 1.1F,
                              .gaze = {0.4F, 0.9F},
                              .colour = look->head,
                              .tongue = 0.8F});
}

void draw_icon(Canvas *canvas, Box box) {
    float unit = box.width / 128;
    draw_box(canvas, box_inset(box, 3 * unit, 3 * unit), 28 * unit, canvas->look->field);
    draw_initial(canvas, (Vec){box.x + 14 * unit, box.y + 14 * unit}, unit,
                 canvas->look->snakes[0]);
    draw_food(canvas, (Vec){box.x + 103 * unit, box.y + 64 * unit}, 30 * unit, canvas->look->food);
}
