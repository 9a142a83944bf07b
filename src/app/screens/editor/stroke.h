// What a tool does between a press and its release, by a pointer or by keys.
#pragma once

#include "app/screens/editor/draft.h"
#include "app/screens/editor/figures.h"

// Each fixed kind of piece has one, from TOOL_PIECES on.
typedef enum {
    TOOL_WALL,
    TOOL_START,
    TOOL_WARP,
    TOOL_ERASE,
    TOOL_PIECES,
    TOOL_COUNT = TOOL_PIECES + FIXED_KIND_COUNT
} Tool;

// What the palette is set to.
typedef struct {
    Tool tool;
    FigureKind figure;
    int mirror;
    bool adds_start;
    WarpKind warp_kind;
    bool has_large_warps;
} Kit;

typedef struct {
    Kit kit;
    Point from, to;
    bool is_down, has_moved;
} Stroke;

static inline bool tool_paints(Tool tool) {
    return tool != TOOL_START && tool != TOOL_WARP;
}

// What a tool puts on the board, or PIECE_NONE.
PieceId tool_piece(Tool tool);

// Each returns NULL, or why it could not do all that was asked.
const char *stroke_begin(Stroke *stroke, Draft *draft, Kit kit, Point at);
const char *stroke_move(Stroke *stroke, Draft *draft, Point to);

// These do nothing unless it is down.
void stroke_end(Stroke *stroke, Draft *draft);
void stroke_cancel(Stroke *stroke, Draft *draft);
