// The editor: a board that can be zoomed, with the palette above and below it, or at its sides.
#include "scene/editor/palette.h"
#include "scene/hud.h"
#include "scene/screens.h"

// In points.
enum { GAP = 6, BUTTON_WIDTH = 68, BUTTON_HEIGHT = 58, NAME_LINE = 26, STATUS_SIZE = 14 };

// In rows across the surface, with the tools under the thumbs.
static void draw_rows(Canvas *canvas, Box *rest) {
    float pt = canvas->pt, height = MIN(BUTTON_HEIGHT * pt, rest->height / 11);
    float width = MIN(rest->width, TOOL_BUTTONS * BUTTON_WIDTH * pt);
    draw_tray(canvas, TRAY_ACTIONS, cut_top(rest, height), ACTION_BUTTONS,
              (Vec){width / ACTION_BUTTONS, height});
    draw_tray(canvas, TRAY_WAYS, cut_bottom(rest, height), MAX_WAYS,
              (Vec){width / MAX_WAYS, 0.92F * height});
    cut_bottom(rest, GAP * pt / 2);
    draw_tray(canvas, TRAY_TOOLS, cut_bottom(rest, height), TOOL_BUTTONS,
              (Vec){width / TOOL_BUTTONS, height});
}

// The tools in two columns on the left, over their ways, and the actions in one on the right.
static void draw_columns(Canvas *canvas, Box *rest) {
    enum { TOOL_ROWS = (TOOL_BUTTONS + 1) / 2, ROWS = TOOL_ROWS + (MAX_WAYS + 1) / 2 };
    float pt = canvas->pt;
    Vec size = {MIN(BUTTON_WIDTH * pt, rest->width / 12),
                MIN(BUTTON_HEIGHT * pt, (rest->height - GAP * pt) / ROWS)};
    Box left = cut_left(rest, 2 * size.x), right = cut_right(rest, size.x);
    left = box_around(box_centre(left), left.width, ROWS * size.y + GAP * pt);
    draw_tray(canvas, TRAY_TOOLS, cut_top(&left, TOOL_ROWS * size.y + GAP * pt), 2, size);
    draw_tray(canvas, TRAY_WAYS, left, 2, size);
    size.y = MIN(BUTTON_HEIGHT * pt, right.height / ACTION_BUTTONS);
    draw_tray(canvas, TRAY_ACTIONS, box_around(box_centre(right), size.x, ACTION_BUTTONS * size.y),
              1, size);
    *rest = box_inset(*rest, GAP * pt, 0);
}

static void draw_name(Canvas *canvas, Box box) {
    const Easel *easel = canvas->view->easel;
    Type type = aligned(type_regular(canvas, 13, canvas->look->faint), ALIGN_RIGHT);
    cut_right(&box, draw_text(canvas, easel->place, box, type) + 2 * GAP * canvas->pt);
    draw_text(canvas, easel->name, box, type_bold(canvas, 15, canvas->look->text));
}

// The help of the button under the pointer comes first. A page has tips of its own.
static void draw_status(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    const char *text = view->status;
    Rgb colour = view->easel->has_error ? canvas->look->alert : canvas->look->text;
    for (int i = 0; i < canvas->frame.target_count && !canvas->bare; i++) {
        const Target *target = &canvas->targets[i];
        if (target->input.kind == INPUT_CHOOSE && box_holds(target->box, canvas->pointer)) {
            text = view->easel->buttons[target->input.index].help;
            colour = canvas->look->faint;
        }
    }
    if (*view->notice) {
        text = view->notice;
        colour = canvas->look->accent;
    }
    draw_text(canvas, text, box, aligned(type_regular(canvas, STATUS_SIZE, colour), ALIGN_CENTRE));
}

static void draw_axes(const Stage *stage, int mirror) {
    Canvas *canvas = stage->canvas;
    Vec middle = box_centre(stage->whole);
    for (int axis = MIRROR_SIDEWAYS; axis <= MIRROR_UPRIGHT; axis++) {
        for (int rim = 1; rim >= 0 && mirror & axis; rim--) {
            float width = (2 + 2 * rim) * canvas->pt;
            draw_box(canvas,
                     axis == MIRROR_SIDEWAYS ? box_around(middle, width, stage->whole.height)
                                             : box_around(middle, stage->whole.width, width),
                     0, rim ? canvas->look->page : canvas->look->accent);
        }
    }
}

static void draw_fault(const Stage *stage, Cell cell) {
    const Warp *warp =
        level_warp_at(&stage->game->rules.level, board_point(&stage->game->board, cell));
    Box box = stage_box(stage, cell);
    box.width = box.height = stage->cell * (warp ? warp->side : 1);
    draw_ring(stage->canvas, box_centre(box), 0.75F * box.width + 6 * stage->canvas->pt,
              3 * stage->canvas->pt,
              look_is_monochrome(stage->look) ? stage->look->wall : 0xFF4030);
}

// A finger hides the cell that it is on, so its row and column light up too.
static void draw_cursor(const Stage *stage, float line) {
    Canvas *canvas = stage->canvas;
    Box box = stage_box(stage, stage->view->cursor), field = stage->field;
    if (canvas->view->easel->is_drawing) {
        draw_veil(canvas, (Box){field.x, box.y, field.width, box.height}, 0, stage->look->warp,
                  0.18F);
        draw_veil(canvas, (Box){box.x, field.y, box.width, field.height}, 0, stage->look->warp,
                  0.18F);
    }
    draw_outline(canvas, box_inset(box, -2 * line, -2 * line), 3 * line, 2 * line, BLACK);
    draw_outline(canvas, box_inset(box, -1.5F * line, -1.5F * line), 2.5F * line, line, WHITE);
}

// The axes, the way that each snake sets off, the fault and the cursor.
static void draw_marks(const Stage *stage) {
    Canvas *canvas = stage->canvas;
    const Easel *easel = canvas->view->easel;
    float line = roundf(2 * canvas->pt);
    draw_clip(canvas, box_inset(stage->field, -2 * line, -2 * line));
    draw_axes(stage, easel->mirror);
    for (int i = 0; i < stage->game->snake_count; i++) {
        const Snake *snake = &stage->game->snakes[i];
        Vec ahead =
            vec_along(stage_head(stage, snake), vec_of_direction(snake->heading), stage->cell);
        draw_chevron(canvas, ahead, snake->heading, stage->cell * 0.24F, stage->look->snakes[i]);
    }
    if (easel->fault != CELL_NONE)
        draw_fault(stage, easel->fault);
    if (easel->shows_keys || easel->is_drawing)
        draw_cursor(stage, line);
    draw_clip(canvas, canvas->surface);
}

static void draw_board(Canvas *canvas, Box room) {
    const View *view = canvas->view;
    const Board *board = &view->board.game->board;
    const Style *style = canvas->look->style;
    float border = MAX(style->border, 4) * canvas->pt;
    if (style->margins.border_cells)
        border = MIN(room.width / (board->width + 2), room.height / (board->height + 2));
    Box area = box_inset(room, border, border);
    area = (Box){floorf(area.x), floorf(area.y), MAX(1, floorf(area.width)),
                 MAX(1, floorf(area.height))};
    float whole = MIN(area.width / board->width, area.height / board->height);
    float cell = stage_cell_within(canvas, whole * view->easel->zoom);

    Camera *camera = &canvas->camera;
    camera_follow(camera, view, area, cell);
    Stage stage = stage_fit(canvas, area);
    stage.cell = cell;
    stage.bounds = room;
    stage_place(&stage, area, vec_along((Vec){0}, camera->centre, cell));
    camera->field = stage.field;
    camera->origin = (Vec){stage.whole.x, stage.whole.y};

    draw_stage(&stage);
    draw_marks(&stage);
}

void draw_easel_screen(Canvas *canvas) {
    float pt = canvas->pt;
    canvas->board = (Glide){0};
    float margin = canvas->surface.width > 900 * pt ? 2 * GAP * pt : GAP * pt / 2;
    Box rest = box_inset(canvas->surface, margin, GAP * pt / 2);
    draw_hints(canvas, cut_bottom(&rest, hint_rows(canvas, rest.width) * HINT_ROW * pt));
    (rest.width > 1.3F * rest.height ? draw_columns : draw_rows)(canvas, &rest);
    bool is_low = rest.height < 400 * pt && rest.width > rest.height;
    draw_name(canvas, box_inset(cut_top(&rest, (is_low ? 20 : NAME_LINE + GAP) * pt), GAP * pt, 0));
    float lines = rest.width < 400 * pt ? 3 : 2;
    draw_status(canvas, box_inset(cut_bottom(&rest, lines * 1.2F * STATUS_SIZE * pt), GAP * pt, 0));
    draw_board(canvas, rest);
}
