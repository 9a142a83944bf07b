// One frame in the making: what it shows, and the list of shapes so far.
#pragma once

#include "base/text.h"
#include "scene/editor/camera.h"
#include "scene/plane.h"
#include "scene/scene.h"

// A box on its way from one place to another.
typedef struct {
    Box from, to, latest;
    Time start;
} Glide;

typedef struct {
    const View *view;
    const Look *look;
    Box surface;
    bool bare;
    float pt; // pixels to a point of the design, which grows with the window
    Time now, page_opened;
    Vec pointer;
    float opacity;   // of whatever is drawn next
    float scroll;    // of the menu, in pixels
    int focus_shown; // the item that was last scrolled into sight
    Camera camera;   // of the editor
    Vec page_card;   // see scene_make_room()
    Glide board;     // the room for the board; all zero to take up the next at once

    Frame frame;
    Shape *shapes;
    Target *targets;
    size_t shape_capacity, target_capacity;
    Text text;
    MeasureText *measure;
    void *measure_context;
} Canvas;

void canvas_clear(Canvas *canvas);
void canvas_free_lists(Canvas *canvas);
const Frame *canvas_finish(Canvas *canvas);

// How far through an animation this frame is: below 0 before it, 1 after it, and
// always 1 with reduced motion. Until then, the frame asks for another.
float canvas_animate(Canvas *canvas, Time start, int ms);

// Makes a box send an input when clicked. Returns whether the pointer is over it.
bool canvas_target(Canvas *canvas, Box box, Input input);

// A corner radius of some points, or none in a look with square corners.
float canvas_rounding(const Canvas *canvas, float points);

// The page's colour, lifted toward the text's for something that lies on it.
Rgb canvas_raised(const Canvas *canvas, float part);

// A box's edges are moved to whole pixels, so that they are sharp.
void draw_box(Canvas *canvas, Box box, float radius, Rgb colour);
void draw_outline(Canvas *canvas, Box box, float radius, float stroke, Rgb colour);
void draw_veil(Canvas *canvas, Box box, float radius, Rgb colour, float opacity);
void draw_clip(Canvas *canvas, Box box);

void draw_disc(Canvas *canvas, Vec at, float radius, Rgb colour);
void draw_line(Canvas *canvas, Vec from, Vec to, float radius, Rgb colour);
void draw_taper(Canvas *canvas, Vec from, float radius, Vec to, float radius2, Rgb colour);
void draw_arc(Canvas *canvas, Vec at, float radius, float stroke, float start, float sweep,
              Rgb colour);
void draw_ring(Canvas *canvas, Vec at, float radius, float stroke, Rgb colour);
void draw_triangle(Canvas *canvas, Vec a, Vec b, Vec c, Rgb colour);
void draw_chevron(Canvas *canvas, Vec at, Direction direction, float size, Rgb colour);
void draw_cross(Canvas *canvas, Vec at, float size, Rgb colour);
void draw_diamond(Canvas *canvas, Vec at, float radius, Rgb colour);
void draw_star(Canvas *canvas, Vec at, float radius, float angle, Rgb colour);

Shape *canvas_add(Canvas *canvas, ShapeKind kind, Rgb colour);
