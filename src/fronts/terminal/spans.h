// Runs of text in several pens, which are measured before they are placed.
#pragma once

#include "terminal/sheet.h"

typedef struct {
    char *text;
    Pen pen;
    int gap; // if it starts a group, the columns before it; else negative
} Span;

// A row may end only between two groups. Start from {0}.
typedef struct {
    Span *spans;
    size_t count, capacity;
    int columns; // of all in one row
} SpanLine;

// Starts a group, `gap` columns after the last.
void spans_start(SpanLine *line, int gap, Pen pen, const char *text);
void spans_add(SpanLine *line, Pen pen, const char *before, const char *text);
void spans_release(SpanLine *line);

// Sets the groups in as many rows as they need, and returns how many. Only those within the box
// are drawn, so a height of 0 measures.
int spans_draw(Sheet *sheet, const SpanLine *line, Rect box, bool centred);
