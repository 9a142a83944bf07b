#include "scene/pairs.h"

typedef struct {
    int corners;      // or 0 for a circle
    float turn;       // of the first corner from the top, in corners
    float reach, dip; // of the even corners, and of the odd ones
} Outline;

// One fewer than there are colours, so that the two repeat together only after thirty pairs.
static const Outline outlines[] = {
    {0, 0, 1, 1},       {4, 0.5F, 1.18F, 1.18F}, {3, 0, 1.32F, 1.32F},
    {4, 0, 1.2F, 1.2F}, {10, 0, 1.25F, 0.72F},
};

static Vec corner_of(const Outline *outline, int i, Vec at, float radius) {
    float angle = (i + outline->turn) * 2 * PI / outline->corners - PI / 2;
    return vec_along(at, vec_of_angle(angle), radius * (i % 2 ? outline->dip : outline->reach));
}

void draw_pair_shape(Canvas *canvas, int pair, Vec at, float radius, float stroke, Rgb colour) {
    const Outline *outline = &outlines[pair % COUNT_OF(outlines)];
    if (outline->corners == 0 && stroke > 0)
        draw_ring(canvas, at, radius, stroke, colour);
    else if (outline->corners == 0)
        draw_disc(canvas, at, radius, colour);
    float edge = stroke > 0 ? stroke / 2 : radius * 0.12F;
    radius -= stroke > 0 ? 0 : edge;
    for (int i = 0; i < outline->corners; i++) {
        Vec from = corner_of(outline, i, at, radius), to = corner_of(outline, i + 1, at, radius);
        draw_line(canvas, from, to, edge, colour);
        if (stroke > 0)
            continue;
        draw_triangle(canvas, at, from, to, colour);
        // The smooth edges of two triangles would leave a seam.
        draw_line(canvas, at, from, edge, colour);
    }
}
