// The few things that a front end must be able to paint.
#pragma once

#include <stdint.h>

typedef uint32_t Colour; // 0xAARRGGBB, not premultiplied

// Lengths are in the surface's own pixels. Angles are radians, clockwise from the right.
typedef enum {
    SHAPE_BOX,      // filled, or with `stroke` only that much inside its edge
    SHAPE_LINE,     // two discs and all that lies between them; one disc if they coincide
    SHAPE_ARC,      // a stroke with round ends, centred on `radius`; `sweep` is positive
    SHAPE_TRIANGLE, // in either winding
    SHAPE_TEXT,     // one line, from its left end on the baseline; `size` is the em
    SHAPE_CLIP,     // later shapes show only inside this box, which replaces the last clip
} ShapeKind;

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_MONO, FONT_COUNT } Font;

// Eight 32-bit words on every machine, so that JavaScript can read a list of them.
// clang-format off
typedef struct {
    uint32_t kind;
    Colour colour;
    union {
        struct { float x, y, width, height, radius, stroke; } box; // and SHAPE_CLIP
        struct { float x, y, radius, x2, y2, radius2; } line;
        struct { float x, y, radius, stroke, start, sweep; } arc;
        struct { float x, y, x2, y2, x3, y3; } triangle;
        // `length` bytes of UTF-8 at Frame.text + `offset`, and then a NUL.
        struct { float x, y, size, width; uint32_t offset; uint16_t length, font; } text;
    };
} Shape;
// clang-format on

_Static_assert(sizeof(Shape) == 32, "the browser reads shapes by their offsets");

typedef struct {
    float x, y, width, height;
} Box;
