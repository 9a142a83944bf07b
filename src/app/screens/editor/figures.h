// The lines, rectangles and fills that walls and pieces are painted in.
#pragma once

#include "engine/level.h"

typedef enum { FIGURE_PEN, FIGURE_LINE, FIGURE_RECTANGLE, FIGURE_FILL } FigureKind;

typedef struct {
    FigureKind figure;
    PieceId piece; // PIECE_NONE erases
    int mirror;    // see easel.h
    bool spares;   // the eraser leaves starts and warps
} Paint;

// A pen paints a line, and a fill begins at `to`. Returns NULL, or why some cell was left out.
const char *paint_figure(Level *level, Paint paint, Point from, Point to);
