// Arithmetic on points, boxes and colours.
#pragma once

#include "app/look.h"
#include "base/memory.h"
#include "scene/shape.h"

#include <math.h>

#define PI 3.14159265F

typedef struct {
    float x, y;
} Vec;

static inline float unit_clamp(float value) {
    return CLAMP(value, 0, 1);
}

static inline float lerp(float from, float to, float part) {
    return from + (to - from) * part;
}

// From 0 to 1, gently at both ends.
static inline float ease(float part) {
    part = unit_clamp(part);
    return part * part * (3 - 2 * part);
}

// From 0 to 1, quickly at first.
static inline float ease_out(float part) {
    float left = 1 - unit_clamp(part);
    return 1 - left * left * left;
}

static inline Vec vec_along(Vec from, Vec way, float distance) {
    return (Vec){from.x + way.x * distance, from.y + way.y * distance};
}

static inline float vec_distance(Vec a, Vec b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline Vec vec_of_angle(float angle) {
    return (Vec){cosf(angle), sinf(angle)};
}

static inline Vec vec_of_direction(Direction direction) {
    Point step = point_step((Point){0, 0}, direction);
    return (Vec){step.x, step.y};
}

static inline Box box_around(Vec centre, float width, float height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Box box_inset(Box box, float x, float y) {
    return (Box){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

static inline Box box_moved(Box box, Vec by) {
    return (Box){box.x + by.x, box.y + by.y, box.width, box.height};
}

static inline Vec box_centre(Box box) {
    return (Vec){box.x + box.width / 2, box.y + box.height / 2};
}

static inline bool box_holds(Box box, Vec at) {
    return at.x >= box.x && at.x < box.x + box.width && at.y >= box.y && at.y < box.y + box.height;
}

static inline Box box_overlap(Box a, Box b) {
    float x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    return (Box){x, y, MAX(0, MIN(a.x + a.width, b.x + b.width) - x),
                 MAX(0, MIN(a.y + a.height, b.y + b.height) - y)};
}

// Each of these takes a strip off one side of `box`, and returns the strip.
static inline Box cut_top(Box *box, float height) {
    *box = (Box){box->x, box->y + height, box->width, box->height - height};
    return (Box){box->x, box->y - height, box->width, height};
}

static inline Box cut_bottom(Box *box, float height) {
    box->height -= height;
    return (Box){box->x, box->y + box->height, box->width, height};
}

static inline Box cut_left(Box *box, float width) {
    *box = (Box){box->x + width, box->y, box->width - width, box->height};
    return (Box){box->x - width, box->y, width, box->height};
}

static inline Box cut_right(Box *box, float width) {
    box->width -= width;
    return (Box){box->x + box->width, box->y, width, box->height};
}

enum { BLACK = 0x000000, WHITE = 0xFFFFFF };

static inline Rgb mix(Rgb from, Rgb to, float part) {
    Rgb mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (Rgb)(lerp(from >> shift & 255, to >> shift & 255, part) + 0.5F) << shift;
    return mixed;
}

static inline bool is_light(Rgb colour) {
    return 3 * (colour >> 16 & 255) + 6 * (colour >> 8 & 255) + (colour & 255) > 1400;
}
