#include "terminal/board_window.h"

#include "app/showcase.h"
#include "base/memory.h"
#include "base/text.h"
#include "terminal/enlarge.h"

// A sheet has cells one row larger for each so many rows, so a small board does not fill a usual
// one.
enum { ROWS_FOR_ZOOM = 18 };

static int columns_per_cell(Scale scale) {
    return scale == SCALE_WIDE ? 2 : 1;
}

static int cells_per_row(Scale scale) {
    return scale == SCALE_HALF ? 2 : 1;
}

static Scale choose_scale(const Sheet *sheet, const View *view, Rect room) {
    const Board *board = &view->board.game->board;
    if (sheet->look.style->is_lettered)
        return SCALE_NARROW;
    bool fits = 2 * (board->width + 2) <= room.width && board->height + 2 <= room.height;
    // The editor needs its letters, and cells that a mouse can hit. Some twists need theirs too.
    bool may_halve = sheet->has_utf8 && sheet->colours > 0 && view->board.cursor == CELL_NONE &&
                     !showcase_needs_glyphs(view->board.game->rules.twists);
    return fits || !may_halve ? SCALE_WIDE : SCALE_HALF;
}

// It leaves a row for the status.
static int choose_zoom(const Sheet *sheet, const Board *board, Rect room) {
    int zoom = MIN((room.width / 2 - 2) / board->width, (room.height - 3) / board->height);
    return MAX(MIN(zoom, sheet->height / ROWS_FOR_ZOOM), 1);
}

// From the first cell in sight, which is the border if cells are enlarged.
static int zoomed(const BoardWindow *window, int cells) {
    return cells > 0 ? 1 + (cells - 1) * MAX(window->zoom, 1) : cells;
}

static int unzoomed(const BoardWindow *window, int steps) {
    return steps > 0 ? 1 + (steps - 1) / MAX(window->zoom, 1) : steps;
}

// Scrolls no more than keeps a third of the view ahead of the target. The editor keeps
// one cell, or its board would slide from under the mouse.
static int scroll_to(int first, int shown, int side, int target, bool is_editor) {
    int margin = MIN((shown - 1) / 3, is_editor ? 1 : shown);
    first = CLAMP(first, target + margin + 1 - shown, target - margin);
    return CLAMP(first, -1, side + 1 - shown);
}

void board_place(BoardWindow *window, const Sheet *sheet, const View *view, Rect room) {
    const Game *game = view->board.game;
    Scale scale = window->scale = choose_scale(sheet, view, room);
    window->zoom = scale == SCALE_WIDE ? choose_zoom(sheet, &game->board, room) : 1;
    Rect *visible = &window->visible;
    visible->width = CLAMP(room.width / columns_per_cell(scale), 1, game->board.width + 2);
    visible->height = CLAMP(room.height * cells_per_row(scale), 1, game->board.height + 2);

    Cell target = view->board.cursor;
    if (target == CELL_NONE)
        target = game->snake_count > 0 ? snake_cell(&game->snakes[view->board.followed], 0) : 0;
    Point at = board_point(&game->board, target);
    visible->x = scroll_to(visible->x, visible->width, game->board.width, at.x, view->easel);
    visible->y = scroll_to(visible->y, visible->height, game->board.height, at.y, view->easel);

    int width = (zoomed(window, visible->width - 1) + 1) * columns_per_cell(scale);
    int height =
        (zoomed(window, visible->height - 1) + cells_per_row(scale)) / cells_per_row(scale);
    window->box = (Rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                         width, height};
}

Point board_point_at(const BoardWindow *window, Point screen) {
    return (Point){window->visible.x + unzoomed(window, (screen.x - window->box.x) /
                                                            columns_per_cell(window->scale)),
                   window->visible.y +
                       unzoomed(window, screen.y - window->box.y) * cells_per_row(window->scale)};
}

Point board_screen_of(const BoardWindow *window, Point cell) {
    return (Point){window->box.x +
                       zoomed(window, cell.x - window->visible.x) * columns_per_cell(window->scale),
                   window->box.y +
                       zoomed(window, cell.y - window->visible.y) / cells_per_row(window->scale)};
}

// The stamp for a point, or NULL if it is scrolled away.
static Stamp *stamp_at(const BoardWindow *window, Point at) {
    const Rect *visible = &window->visible;
    int x = at.x - visible->x, y = at.y - visible->y;
    bool inside = x >= 0 && x < visible->width && y >= 0 && y < visible->height;
    return inside ? &window->stamps[y * visible->width + x] : NULL;
}

// The same for a cell, and NULL in the dark too.
static Stamp *stamp_on(const BoardWindow *window, const Game *game, Cell cell) {
    Stamp *stamp = stamp_at(window, board_point(&game->board, cell));
    return stamp && game_shows(game, cell) ? stamp : NULL;
}

static void mark_floor(BoardWindow *window, const Brush *brush, Cell cell, Overlay mark) {
    Stamp *stamp = stamp_on(window, brush->view->board.game, cell);
    if (stamp && stamp->is_floor)
        *stamp = stamp_of_overlay(brush, *stamp, mark);
}

// Most of a board is plain floor, which is worked out once.
static void lay_ground(BoardWindow *window, const Brush *brush) {
    const Game *game = brush->view->board.game;
    const Rect *visible = &window->visible;
    const Stamp *floor = NULL;
    Stamp *stamp = window->stamps;
    for (int y = visible->y; y < visible->y + visible->height; y++) {
        for (int x = visible->x; x < visible->x + visible->width; x++, stamp++) {
            Cell cell = board_cell(&game->board, (Point){x, y});
            bool is_plain = cell != CELL_NONE && game->board.tiles[cell].ground == PIECE_NONE &&
                            game_shows(game, cell) && !stamp_has_ornament(brush, (Point){x, y});
            *stamp = is_plain && floor ? *floor : stamp_of_ground(brush, (Point){x, y});
            if (is_plain)
                floor = stamp;
        }
    }
}

// With `solid` false, the holes and faint segments of the living, which go under all else.
static void lay_snakes(BoardWindow *window, const Brush *brush, bool alive, bool solid) {
    const Game *game = brush->view->board.game;
    for (int s = 0; s < game->body_count; s++) {
        const Snake *snake = &game->snakes[s];
        for (int i = snake->length - 1; i >= 0 && snake->alive == alive; i--) {
            Segment segment = snake_segment(snake, i);
            Stamp *stamp = stamp_on(window, game, segment.cell);
            if (stamp && (!alive || (segment.form == FORM_SOLID) == solid))
                *stamp = stamp_of_segment(brush, *stamp, s, i);
        }
    }
}

static void lay_threats(BoardWindow *window, const Brush *brush) {
    const Game *game = brush->view->board.game;
    if (!(game->traits & TRAIT_THREATENS))
        return;
    for (Cell cell = 0; cell < game->board.cell_count; cell++) {
        Stamp *stamp = stamp_on(window, game, cell);
        Threat threat = stamp && stamp->is_floor ? game_threat(game, cell) : (Threat){0};
        if (threat.ticks_left > 0)
            *stamp = stamp_of_threat(brush, *stamp, threat);
    }
    for (const Incident *it = game->incidents; it < game->incidents + game->incident_count; it++) {
        int reach = it->kind == INCIDENT_BROKE ? pieces[it->piece].reach : 0, side = 2 * reach + 1;
        Point at = board_point(&game->board, it->cell);
        for (int i = 0; reach > 0 && i < side * side; i++) {
            Stamp *stamp =
                stamp_at(window, (Point){at.x - reach + i % side, at.y - reach + i / side});
            if (stamp)
                *stamp = stamp_of_blast(brush, *stamp);
        }
    }
}

// Shields read best as lines on the floor around their cell. Returns whether all could be.
static bool lay_shields(BoardWindow *window, const Brush *brush, const Item *item) {
    const Board *board = &brush->view->board.game->board;
    bool all = brush->scale == SCALE_WIDE;
    for (Direction side = 0; side < DIR_NONE && brush->scale == SCALE_WIDE; side++) {
        if (!(board->tiles[item->cell].sides & side_bit(side)))
            continue;
        Point at = point_step(board_point(board, item->cell), side);
        Stamp *stamp = stamp_at(window, at);
        if (stamp && stamp->is_floor && tile_is_free(board->tiles[board_cell(board, at)]))
            *stamp = stamp_of_shield(brush, *stamp, side);
        else
            all = false;
    }
    return all;
}

// Food that is scrolled away shows at the nearest edge.
static void lay_item(BoardWindow *window, const Brush *brush, const Item *item) {
    const Game *game = brush->view->board.game;
    const Rect *visible = &window->visible;
    Point at = board_point(&game->board, item->cell);
    Point near = {CLAMP(at.x, visible->x, visible->x + visible->width - 1),
                  CLAMP(at.y, visible->y, visible->y + visible->height - 1)};
    Stamp *stamp = stamp_at(window, near);
    if (point_equal(at, near) && game_shows(game, item->cell)) {
        Tile tile = game->board.tiles[item->cell];
        if (pieces[item->kind].barrier && lay_shields(window, brush, item))
            tile.sides = 0;
        *stamp = stamp_of_item(brush, *stamp, item, *tile_glyphs(tile));
    } else if (look_points_to(item->kind)) {
        *stamp = stamp_of_overlay(brush, *stamp, OVERLAY_FAR_FOOD);
    }
}

static void lay_things(BoardWindow *window, const Brush *brush) {
    const BoardView *board = &brush->view->board;
    for (int i = 0; board->ghost && i < board->ghost->snakes[0].length; i++)
        mark_floor(window, brush, snake_cell(&board->ghost->snakes[0], i), OVERLAY_GHOST);
    for (int i = 0; i < board->plan_length; i++)
        mark_floor(window, brush, board->plan[i],
                   board->plan_length == 1 ? OVERLAY_HINT : OVERLAY_PLAN);
    if (board->game->board.stacks)
        lay_snakes(window, brush, true, false);
    lay_threats(window, brush);
    lay_snakes(window, brush, false, true);
    for (int i = 0; i < board->game->item_count; i++)
        lay_item(window, brush, &board->game->items[i]);
    lay_snakes(window, brush, true, true);
    Stamp *cursor =
        board->cursor == CELL_NONE ? NULL : stamp_on(window, board->game, board->cursor);
    if (cursor)
        *cursor = stamp_of_overlay(brush, *cursor, OVERLAY_CURSOR);
}

// Every letter of a stamp is one column wide.
static void draw_letters(Sheet *sheet, Point at, const Stamp *stamp) {
    for (const char *text = stamp->text; *text; at.x++)
        sheet_put(sheet, at.x, at.y, (Glyph){utf8_next(&text), 0, stamp->pen});
}

// A character has two colours, so a small stamp can be small only over bare floor.
static void draw_halves(Sheet *sheet, Point at, const Stamp *top, const Stamp *bottom) {
    Pen pen = {bottom->colour, top->colour, 0};
    const char *text = "▄";
    if (top->colour == bottom->colour) {
        text = " ";
        pen.fg = RGB_DEFAULT;
    } else if (bottom->is_small && top->is_floor) {
        text = "▖";
    } else if (top->is_small && bottom->is_floor) {
        text = "▘";
        pen = (Pen){top->colour, bottom->colour, 0};
    }
    sheet_write(sheet, at.x, at.y, 1, pen, text);
}

static void draw_stamps(const BoardWindow *window, Sheet *sheet) {
    const Rect *visible = &window->visible;
    const Stamp page = {.colour = sheet->look.page};
    for (int y = 0; y < visible->height; y += cells_per_row(window->scale)) {
        for (int x = 0; x < visible->width; x++) {
            const Stamp *stamp = &window->stamps[y * visible->width + x];
            Point at = board_screen_of(window, (Point){visible->x + x, visible->y + y});
            Point size = {x > 0 && x < visible->width - 1 ? window->zoom : 1,
                          y > 0 && y < visible->height - 1 ? window->zoom : 1};
            if (window->zoom > 1)
                draw_enlarged(sheet, (Rect){at.x, at.y, 2 * size.x, size.y}, stamp);
            else if (window->scale != SCALE_HALF)
                draw_letters(sheet, at, stamp);
            else
                draw_halves(sheet, at, stamp,
                            y + 1 < visible->height ? stamp + visible->width : &page);
        }
    }
}

void board_draw(BoardWindow *window, Sheet *sheet, const View *view, bool cleared) {
    const Brush brush = {sheet, view, window->scale};
    const Rect *visible = &window->visible;
    window->stamps = reserve(window->stamps, &window->capacity,
                             (size_t)visible->width * (size_t)visible->height, sizeof(Stamp));
    lay_ground(window, &brush);
    if (!cleared)
        lay_things(window, &brush);
    draw_stamps(window, sheet);
}
