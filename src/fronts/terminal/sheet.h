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
} Rect;

// Takes rows off the top of a box, and returns them.
static inline Rect take_rows(Rect *box, int rows) {
    box->y += rows;
    box->height -= rows;
    return (Rect){box->x, box->y - rows, box->width, rows};
}

typedef struct {
    int width, height;
    bool has_utf8;
    int colours; // 0, 8 or 256
    Look look;   // the view's, in colours that this terminal has
    Glyph *glyphs, *shown;
} Sheet;

// Curses must be running.
void sheet_init(Sheet *sheet);
void sheet_release(Sheet *sheet);

void sheet_resize(Sheet *sheet, int width, int height);
void sheet_follow_terminal(Sheet *sheet);

// Starts an empty frame.
void sheet_begin(Sheet *sheet, const Look *look);
void sheet_show(Sheet *sheet);

// Whether it can draw with blocks and lines on coloured ground.
static inline bool sheet_is_rich(const Sheet *sheet) {
    return sheet->has_utf8 && sheet->colours == 256;
}

// Writing on the page.
static inline Pen sheet_pen(const Sheet *sheet, Rgb fg, uint32_t style) {
    return (Pen){fg, sheet->look.page, style};
}

void sheet_put(Sheet *sheet, int x, int y, Glyph glyph);
void sheet_fill(Sheet *sheet, Rect box, Pen pen);

// Writes at most `room` columns, and returns how many.
int sheet_write(Sheet *sheet, int x, int y, int room, Pen pen, const char *text);

// A line round the edge of a box, which is cleared.
void sheet_frame(Sheet *sheet, Rect box, Pen pen);

// Writes in the middle of the box's first row.
void sheet_centre(Sheet *sheet, Rect box, Pen pen, const char *text);

// Wraps text to the box's width, and returns how many rows it needs. Only those
// within the box are drawn, so a height of 0 measures.
int sheet_paragraph(Sheet *sheet, Rect box, Pen pen, bool centred, const char *text);

// The rows that a paragraph needs.
int sheet_rows(const char *text, int width);

int text_columns(const char *text);

// Of its longest word.
int word_columns(const char *text);
