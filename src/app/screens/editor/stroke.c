#include "app/screens/editor/stroke.h"

#include "app/screens/editor/sketch.h"

PieceId tool_piece(Tool tool) {
    static const PieceId first[TOOL_PIECES] = {[TOOL_WALL] = PIECE_WALL, [TOOL_WARP] = PIECE_WARP};
    return tool < TOOL_PIECES ? first[tool] : fixed_kinds[tool - TOOL_PIECES].piece;
}

static const Level *before(const Draft *draft) {
    return &draft->history[draft->now];
}

// A first fixed food would stop all others from coming, which is for the rules to choose.
static void show(Draft *draft, Level *sketch) {
    bool has_food = level_count_pieces(sketch, PIECE_FOOD) > 0;
    bool began_with_food = level_count_pieces(before(draft), PIECE_FOOD) > 0;
    sketch->foods = before(draft)->foods;
    if (has_food != began_with_food && sketch->foods <= 1)
        sketch->foods = has_food;
    draft_show(draft, sketch);
}

// A pen adds to what it has drawn. All else is drawn anew from where it began.
static const char *paint(const Stroke *stroke, Draft *draft, Point last) {
    const Kit *kit = &stroke->kit;
    bool is_pen = kit->figure == FIGURE_PEN;
    Level sketch = is_pen ? draft->sketch : *before(draft);
    const char *refusal =
        paint_figure(&sketch, (Paint){kit->figure, tool_piece(kit->tool), .mirror = kit->mirror},
                     is_pen ? last : stroke->from, stroke->to);
    show(draft, &sketch);
    return refusal;
}

// What is dragged onto a cell that cannot take it stays on the last that could.
static const char *place(const Stroke *stroke, Draft *draft) {
    const Kit *kit = &stroke->kit;
    Level sketch = *before(draft);
    const char *refusal = NULL;
    if (kit->tool == TOOL_WARP)
        refusal = sketch_warp(&sketch, stroke->from, stroke->to, kit->warp_kind,
                              kit->has_large_warps ? 2 : 1);
    else if (!point_equal(stroke->from, stroke->to) || sketch_start_at(&sketch, stroke->to) < 0)
        refusal = sketch_start(&sketch, stroke->from, stroke->to, kit->adds_start);
    if (!refusal)
        show(draft, &sketch);
    return refusal;
}

const char *stroke_begin(Stroke *stroke, Draft *draft, Kit kit, Point at) {
    stroke_end(stroke, draft);
    *stroke = (Stroke){kit, at, at, .is_down = true};
    return tool_paints(kit.tool) ? paint(stroke, draft, at) : place(stroke, draft);
}

const char *stroke_move(Stroke *stroke, Draft *draft, Point to) {
    Point last = stroke->to;
    if (!stroke->is_down || point_equal(last, to))
        return NULL;
    stroke->to = to;
    stroke->has_moved = true;
    return tool_paints(stroke->kit.tool) ? paint(stroke, draft, last) : place(stroke, draft);
}

// A tap takes away the tool's own piece, and turns a start. Only its end shows that a press was
// one, and not the beginning of a drag.
static void tap(const Stroke *stroke, Draft *draft) {
    const Kit *kit = &stroke->kit;
    Level sketch = *before(draft);
    Point at = stroke->from;
    if (kit->tool == TOOL_START && sketch_start_at(&sketch, at) >= 0)
        sketch_start(&sketch, at, at, false);
    else if (tool_paints(kit->tool) && kit->figure != FIGURE_FILL && kit->tool != TOOL_ERASE &&
             sketch_piece_at(&sketch, at) == tool_piece(kit->tool))
        paint_figure(&sketch, (Paint){FIGURE_PEN, PIECE_NONE, kit->mirror, .spares = true}, at, at);
    else
        return;
    show(draft, &sketch);
}

void stroke_end(Stroke *stroke, Draft *draft) {
    if (stroke->is_down && !stroke->has_moved)
        tap(stroke, draft);
    if (stroke->is_down)
        draft_settle(draft);
    stroke->is_down = false;
}

void stroke_cancel(Stroke *stroke, Draft *draft) {
    if (stroke->is_down)
        draft_revert(draft);
    stroke->is_down = false;
}
