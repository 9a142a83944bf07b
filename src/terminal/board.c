#include "terminal/board.h"

#include "engine/memory.h"
#include "formats/text.h"

static int columns_per_cell(Scale scale) {
    return scale == SCALE_WIDE ? 2 : 1;
}

static int cells_per_row(Scale scale) {
    return scale == SCALE_HALF ? 2 : 1;
}

static Scale choose_scale(const Canvas *canvas, const View *view, Box room) {
    const Board *board = &view->board.game->board;
    if (canvas->look.style == STYLE_ASCII)
        return SCALE_NARROW;
    bool fits = 2 * (board->width + 2) <= room.width && board->height + 2 <= room.height;
    // The editor needs its letters, and cells that a mouse can hit.
    bool may_halve = canvas->has_utf8 && canvas->colours > 0 && view->board.cursor == CELL_NONE;
    return fits || !may_halve ? SCALE_WIDE : SCALE_HALF;
}

// Scrolls no more than keeps a third of the view ahead of the target.
static int scroll_to(int first, int shown, int side, int target) {
    int margin = (shown - 1) / 3;
    first = CLAMP(first, target + margin + 1 - shown, target - margin);
    return CLAMP(first, -1, side + 1 - shown);
}

void board_place(BoardWindow *window, const Canvas *canvas, const View *view, Box room) {
    const Game *game = view->board.game;
    Scale scale = window->scale = choose_scale(canvas, view, room);
    Box *visible = &window->visible;
    visible->width = CLAMP(room.width / columns_per_cell(scale), 1, game->board.width + 2);
    visible->height = CLAMP(room.height * cells_per_row(scale), 1, game->board.height + 2);

    Cell target = view->board.cursor;
    if (target == CELL_NONE)
        target = game->snake_count > 0 ? snake_cell(&game->snakes[view->board.followed], 0) : 0;
    Point at = board_point(&game->board, target);
    visible->x = scroll_to(visible->x, visible->width, game->board.width, at.x);
    visible->y = scroll_to(visible->y, visible->height, game->board.height, at.y);

    int width = visible->width * columns_per_cell(scale);
    int height = (visible->height + cells_per_row(scale) - 1) / cells_per_row(scale);
    window->box = (Box){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                        width, height};
}

Point board_point_at(const BoardWindow *window, Point screen) {
    return (Point){window->visible.x + (screen.x - window->box.x) / columns_per_cell(window->scale),
                   window->visible.y + (screen.y - window->box.y) * cells_per_row(window->scale)};
}

Point board_screen_of(const BoardWindow *window, Point cell) {
    return (Point){window->box.x + (cell.x - window->visible.x) * columns_per_cell(window->scale),
                   window->box.y + (cell.y - window->visible.y) / cells_per_row(window->scale)};
}

// The piece for a point, or NULL if it is scrolled away.
static Piece *piece_at(const BoardWindow *window, Point at) {
    const Box *visible = &window->visible;
    int x = at.x - visible->x, y = at.y - visible->y;
    bool inside = x >= 0 && x < visible->width && y >= 0 && y < visible->height;
    return inside ? &window->pieces[y * visible->width + x] : NULL;
}

// The same for a cell, and NULL in the dark too.
static Piece *piece_on(const BoardWindow *window, const Game *game, Cell cell) {
    Piece *piece = piece_at(window, board_point(&game->board, cell));
    return piece && game_shows(game, cell) ? piece : NULL;
}

static void mark_floor(BoardWindow *window, const Painter *painter, Cell cell, Mark mark) {
    Piece *piece = piece_on(window, painter->view->board.game, cell);
    if (piece && piece->is_floor)
        *piece = piece_of_mark(painter, *piece, mark);
}

// Most of a board is plain floor, which is worked out once for each colour of the chequer.
static void lay_ground(BoardWindow *window, const Painter *painter) {
    const Game *game = painter->view->board.game;
    const Box *visible = &window->visible;
    const Piece *floors[2] = {NULL, NULL};
    Piece *piece = window->pieces;
    for (int y = visible->y; y < visible->y + visible->height; y++) {
        for (int x = visible->x; x < visible->x + visible->width; x++, piece++) {
            Cell cell = board_cell(&game->board, (Point){x, y});
            bool is_plain = cell != CELL_NONE && game->board.tiles[cell].ground == GROUND_FLOOR &&
                            game_shows(game, cell);
            const Piece **floor = &floors[(x + y) & 1];
            *piece = is_plain && *floor ? **floor : piece_of_ground(painter, (Point){x, y});
            if (is_plain)
                *floor = piece;
        }
    }
}

static void lay_snakes(BoardWindow *window, const Painter *painter, bool alive) {
    const Game *game = painter->view->board.game;
    for (int s = 0; s < game->snake_count; s++) {
        const Snake *snake = &game->snakes[s];
        for (int i = snake->length - 1; i >= 0 && snake->alive == alive; i--) {
            Piece *piece = piece_on(window, game, snake_cell(snake, i));
            if (piece)
                *piece = piece_of_segment(painter, *piece, s, i);
        }
    }
}

// Food that is scrolled away shows at the nearest edge.
static void lay_item(BoardWindow *window, const Painter *painter, const Item *item) {
    const Game *game = painter->view->board.game;
    const Box *visible = &window->visible;
    Point at = board_point(&game->board, item->cell);
    Point near = {CLAMP(at.x, visible->x, visible->x + visible->width - 1),
                  CLAMP(at.y, visible->y, visible->y + visible->height - 1)};
    Piece *piece = piece_at(window, near);
    if (point_equal(at, near) && game_shows(game, item->cell))
        *piece = piece_of_item(painter, *piece, item);
    else if (item->kind == OCCUPANT_FOOD)
        *piece = piece_of_mark(painter, *piece, MARK_FAR_FOOD);
}

static void lay_things(BoardWindow *window, const Painter *painter) {
    const BoardView *board = &painter->view->board;
    for (int i = 0; board->ghost && i < board->ghost->snakes[0].length; i++)
        mark_floor(window, painter, snake_cell(&board->ghost->snakes[0], i), MARK_GHOST);
    for (int i = 0; i < board->plan_length; i++)
        mark_floor(window, painter, board->plan[i],
                   board->plan_length == 1 ? MARK_HINT : MARK_PLAN);
    lay_snakes(window, painter, false);
    for (int i = 0; i < board->game->item_count; i++)
        lay_item(window, painter, &board->game->items[i]);
    lay_snakes(window, painter, true);
    Piece *cursor =
        board->cursor == CELL_NONE ? NULL : piece_on(window, board->game, board->cursor);
    if (cursor)
        *cursor = piece_of_mark(painter, *cursor, MARK_CURSOR);
}

// Every letter of a piece is one column wide.
static void draw_letters(Canvas *canvas, Point at, const Piece *piece) {
    for (const char *text = piece->text; *text; at.x++)
        canvas_put(canvas, at.x, at.y, (Glyph){utf8_next(&text), 0, piece->pen});
}

// A character has two colours, so a small piece can be small only over bare floor.
static void draw_halves(Canvas *canvas, Point at, const Piece *top, const Piece *bottom) {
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
    canvas_write(canvas, at.x, at.y, 1, pen, text);
}

static void draw_pieces(const BoardWindow *window, Canvas *canvas) {
    const Box *visible = &window->visible;
    const Piece page = {.colour = canvas->look.page};
    for (int y = 0; y < visible->height; y += cells_per_row(window->scale)) {
        for (int x = 0; x < visible->width; x++) {
            const Piece *piece = &window->pieces[y * visible->width + x];
            Point at = board_screen_of(window, (Point){visible->x + x, visible->y + y});
            if (window->scale != SCALE_HALF)
                draw_letters(canvas, at, piece);
            else
                draw_halves(canvas, at, piece,
                            y + 1 < visible->height ? piece + visible->width : &page);
        }
    }
}

void board_draw(BoardWindow *window, Canvas *canvas, const View *view, bool cleared) {
    const Painter painter = {canvas, view, window->scale};
    const Box *visible = &window->visible;
    window->pieces = reserve(window->pieces, &window->capacity,
                             (size_t)visible->width * (size_t)visible->height, sizeof(Piece));
    lay_ground(window, &painter);
    if (!cleared)
        lay_things(window, &painter);
    draw_pieces(window, canvas);
}
