// Setting text: in a box that it is made to fit, or in a wrapped paragraph.
#pragma once

#include "scene/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    float size; // in pixels
    Rgb colour;
    Align align;
} Type;

// Type of some points, aligned left, in the look's own face.
Type type_regular(const Canvas *canvas, float points, Rgb colour);
Type type_bold(const Canvas *canvas, float points, Rgb colour);

static inline Type aligned(Type type, Align align) {
    type.align = align;
    return type;
}

float text_width(const Canvas *canvas, const char *text, Type type);

// Of its longest word.
float word_width(const Canvas *canvas, const char *text, Type type);

// The same type, made smaller if one line needs that, but never too small to read.
Type type_to_fit(const Canvas *canvas, const char *text, Type type, float width);

// Centred on the box's height. Text that is too wide is set smaller, or in several lines if the box
// is high enough, and is cut only if neither will do. Returns its width.
float draw_text(Canvas *canvas, const char *text, Box box, Type type);

// A few characters centred on a point.
void draw_label(Canvas *canvas, const char *text, Vec at, Type type);

float paragraph_height(const Canvas *canvas, const char *text, float width, Type type);

// Lines from the top of the box, which loses the room that they take.
void draw_paragraph(Canvas *canvas, const char *text, Box *box, Type type);
