// A frame of characters. Each is drawn whole, and only what differs from the
// last one goes to curses, which costs far more per cell than comparing does.
#pragma once

#include "app/look.h"

#include <stddef.h>

// The terminal's own colour.
#define RGB_DEFAULT UINT32_MAX

enum { BOLD = 1, REVERSE = 2 };

typedef struct {
    Rgb fg, bg;
    uint32_t style;
} Pen;

typedef struct {
    int32_t code; // 0 in the second column of a wide character
    int32_t mark; // combining, or 0
    Pen pen;
} Glyph;

typedef struct {
    int x, y, width, height;
} Box;

typedef struct {
    int width, height;
    bool has_utf8;
    int colours; // 0, 8 or 256
    Look look;   // the view's, in colours that this terminal has
    Glyph *glyphs, *shown;
} Canvas;

// Curses must be running.
void canvas_init(Canvas *canvas);
void canvas_release(Canvas *canvas);

// Starts an empty frame of the terminal's present size.
void canvas_begin(Canvas *canvas, const Look *look);
void canvas_show(Canvas *canvas);

// Whether it can draw with blocks and lines on coloured ground.
static inline bool canvas_is_rich(const Canvas *canvas) {
    return canvas->has_utf8 && canvas->colours == 256;
}

// Writing on the page.
static inline Pen canvas_pen(const Canvas *canvas, Rgb fg, uint32_t style) {
    return (Pen){fg, canvas->look.page, style};
}

void canvas_put(Canvas *canvas, int x, int y, Glyph glyph);
void canvas_fill(Canvas *canvas, Box box, Pen pen);

// Writes at most `room` columns, and returns how many.
int canvas_write(Canvas *canvas, int x, int y, int room, Pen pen, const char *text);

// Writes in the middle of the box's first row.
void canvas_centre(Canvas *canvas, Box box, Pen pen, const char *text);

// Wraps text to the box's width, and returns how many rows it needs. Only those
// within the box are drawn, so a height of 0 measures.
int canvas_paragraph(Canvas *canvas, Box box, Pen pen, bool centred, const char *text);

int text_columns(const char *text);
