#include "terminal/pieces.h"

#include "terminal/palette.h"

#include <string.h>

// One thing in three alphabets. A rich one that is NULL is the plain one.
typedef struct {
    const char *narrow, *plain, *rich;
} Letters;

static bool is_rich(const Painter *painter) {
    return painter->scale != SCALE_NARROW && canvas_is_rich(painter->canvas);
}

static Piece drawn(const Painter *painter, Letters letters, Rgb ink, Rgb ground) {
    const char *text = painter->scale == SCALE_NARROW     ? letters.narrow
                       : is_rich(painter) && letters.rich ? letters.rich
                                                          : letters.plain;
    Piece piece = {.pen = {ink, ground, 0}, .colour = ink};
    for (size_t i = 0; text[i] && i < sizeof piece.text - 1; i++)
        piece.text[i] = text[i];
    // A blank needs no ink, and not naming one saves bytes.
    if (text[strspn(text, " ")] == '\0')
        piece.pen.fg = RGB_DEFAULT;
    return piece;
}

// A block of colour with the letters as its texture, or just the letters.
static Piece solid(const Painter *painter, Letters letters, Rgb colour, Rgb ground) {
    if (!is_rich(painter))
        return drawn(painter, letters, colour, ground);
    Piece piece =
        drawn(painter, letters, palette_mix(colour, painter->canvas->look.field, 55), colour);
    piece.colour = colour;
    return piece;
}

static Piece small(Piece piece) {
    piece.is_small = true;
    return piece;
}

static Piece border(const Painter *painter, Point at) {
    const Look *look = &painter->canvas->look;
    if (!painter->view->board.game->board.wraps)
        return solid(painter, (Letters){"#", "##", "  "}, look->wall, look->page);
    Piece open = drawn(painter, (Letters){".", ". ", "· "}, look->faint, look->page);
    open.colour = (at.x + at.y) % 2 ? look->page : look->wall;
    return open;
}

static Piece warp(const Painter *painter, Point at, Rgb field) {
    const Warp *warp = level_warp_at(&painter->view->board.game->rules.level, at);
    char letter = warp->kind == WARP_RANDOM ? '?' : warp->letter;
    char pair[] = {letter, warp->kind == WARP_ONE_WAY ? '>' : letter, 0};
    Piece piece = solid(painter, (Letters){(char[]){letter, 0}, pair, NULL},
                        painter->canvas->look.warp, field);
    piece.pen.style = BOLD;
    if (is_rich(painter))
        piece.pen.fg = field;
    return small(piece);
}

static Piece bare(const Painter *painter, Letters letters, Rgb ink, Rgb ground) {
    Piece piece = drawn(painter, letters, ink, ground);
    piece.colour = ground;
    piece.is_floor = true;
    return piece;
}

static Piece darkness(const Painter *painter) {
    const Look *look = &painter->canvas->look;
    Rgb ink = painter->canvas->colours == 8 ? look->grid : palette_mix(look->page, look->faint, 20);
    bool is_block = is_rich(painter) || painter->scale == SCALE_HALF;
    return bare(painter, (Letters){":", "::", "░░"}, ink,
                is_block && look->page == look->field ? look->grid : look->page);
}

Piece piece_of_ground(const Painter *painter, Point at) {
    static const Letters walls[] = {[GROUND_WALL] = {"#", "##", "  "},
                                    [GROUND_BLOCK] = {"#", "##", NULL},
                                    [GROUND_CRACKED] = {";", ";;", "╳╳"},
                                    [GROUND_WORN] = {"x", "xx", "╱ "},
                                    [GROUND_STATUE] = {"X", "XX", "  "}};
    const Look *look = &painter->canvas->look;
    const Game *game = painter->view->board.game;
    Cell cell = board_cell(&game->board, at);
    if (cell == CELL_NONE)
        return border(painter, at);
    if (!game_shows(game, cell))
        return darkness(painter);

    // Half a character is too small a square for a chequer to be restful.
    bool alt = (at.x + at.y) % 2 && painter->scale == SCALE_WIDE;
    Rgb field = alt ? look->field_alt : look->field;
    Tile tile = game->board.tiles[cell];
    if (tile.ground == GROUND_WARP)
        return warp(painter, at, field);
    if (tile.ground == GROUND_VOID)
        return bare(painter, (Letters){"-", "--", "╌╌"}, look->grid,
                    palette_mix(field, look->page, 35));
    if (tile_is_solid(tile)) {
        int wear = tile.ground >= GROUND_CRACKED ? 10 * (GROUND_STATUE + 1 - tile.ground) : 0;
        Rgb stone = is_rich(painter) ? palette_mix(look->wall, field, wear) : look->wall;
        return solid(painter, walls[tile.ground], stone, field);
    }
    return bare(painter,
                painter->view->grid_lines ? (Letters){".", ". ", "· "} : (Letters){" ", "  ", NULL},
                look->grid, field);
}

static const Letters bodies[MAX_SNAKES] = {
    {"o", "oo", "  "}, {"+", "++", NULL}, {"=", "==", NULL}, {"~", "~~", NULL}};

// A line along the body shows which way it runs where it lies against itself.
static const char *spine(Segment segment) {
    static const char *const lines[16] = {
        [1 << DIR_UP | 1 << DIR_DOWN] = "│ ",    [1 << DIR_LEFT | 1 << DIR_RIGHT] = "──",
        [1 << DIR_UP | 1 << DIR_RIGHT] = "╰─",   [1 << DIR_UP | 1 << DIR_LEFT] = "╯ ",
        [1 << DIR_DOWN | 1 << DIR_RIGHT] = "╭─", [1 << DIR_DOWN | 1 << DIR_LEFT] = "╮ "};
    const char *line = lines[1 << segment.to_head | 1 << segment.to_tail];
    return line ? line : "  ";
}

static Rgb eye_colour(Rgb skin) {
    return palette_mix(skin, 0x000000, 70);
}

static Piece head(const Painter *painter, Rgb field, int index) {
    static const char *const narrow[MAX_SNAKES] = {"O", "@", "&", "%"};
    static const char *const plain[] = {"/\\", "@>", "\\/", "<@"};
    static const char *const eyes[] = {"''", " :", "..", ": "};
    const Look *look = &painter->canvas->look;
    const BoardView *board = &painter->view->board;
    bool alive = board->game->snakes[index].alive;
    Direction gaze = board->gaze[index];
    bool is_one_piece =
        painter->scale == SCALE_WIDE && is_rich(painter) && look->style == STYLE_SMOOTH;
    Rgb colour = index == 0 && !is_one_piece ? look->head : look->snakes[index];
    // Without eyes, only its shade tells the head from the body.
    if (painter->scale == SCALE_HALF && is_rich(painter))
        colour = palette_mix(colour, palette_mix(0xffffff ^ field, colour, 20), 45);
    Piece piece = solid(
        painter, (Letters){narrow[index], alive ? plain[gaze] : "XX", alive ? eyes[gaze] : "xx"},
        colour, field);
    if (is_rich(painter))
        piece.pen.fg = look->style == STYLE_LCD ? field : eye_colour(colour);
    return piece;
}

Piece piece_of_segment(const Painter *painter, Piece ground, int snake, int index) {
    const Look *look = &painter->canvas->look;
    const Game *game = painter->view->board.game;
    Rgb field = ground.is_floor ? ground.pen.bg : look->field, colour = look->snakes[snake];
    if (index == 0)
        return head(painter, look->field, snake);
    if (!game->snakes[snake].alive && game->status == STATUS_PLAYING)
        return small(drawn(painter, (Letters){".", "..", NULL}, colour, field));

    Letters letters = bodies[snake];
    if (snake == 0 && look->style == STYLE_SPRITES) {
        letters.rich = "◖◗";
        return drawn(painter, letters, colour, field);
    }
    if (snake == 0 && look->style == STYLE_SMOOTH)
        letters.rich = spine(snake_segment(&game->snakes[0], index));
    else if (snake == 0 && look->style != STYLE_SQUARES)
        letters.rich = look->style == STYLE_BEVELLED ? "▁▕" : "[]";
    Piece piece = solid(painter, letters, colour, field);
    // In the ink of the eyes, so that a step changes colour only once.
    if (look->style == STYLE_SMOOTH && is_rich(painter) && painter->scale == SCALE_WIDE)
        piece.pen.fg = eye_colour(colour);
    // At this size a pattern can only be a rhythm of shades.
    if (painter->scale == SCALE_HALF && is_rich(painter) && snake > 0 && index % (snake + 1) == 0)
        piece.colour = piece.pen.fg;
    return piece;
}

Piece piece_of_sample(const Painter *painter, int snake) {
    const Look *look = &painter->canvas->look;
    Piece piece = solid(painter, bodies[snake], look->snakes[snake], look->page);
    if (look->style == STYLE_SMOOTH && is_rich(painter))
        piece.pen.fg = eye_colour(look->snakes[snake]);
    return piece;
}

static Piece portal(const Painter *painter, Rgb field, int meal) {
    static const char marks[] = "123456789abcdefghijklmnpqrstuvwy";
    const Look *look = &painter->canvas->look;
    char mark = marks[meal];
    Piece piece = solid(
        painter, (Letters){(char[]){mark, 0}, (char[]){'(', mark, 0}, (char[]){mark, mark, 0}},
        look->food, field);
    if (is_rich(painter))
        piece.colour = palette_mix(look->food, look->warp, meal % 4 * 30);
    return piece;
}

Piece piece_of_item(const Painter *painter, Piece ground, const Item *item) {
    const Look *look = &painter->canvas->look;
    Rgb field = ground.pen.bg;
    Piece piece;
    if (item->kind == OCCUPANT_POISON) {
        piece = small(solid(painter, (Letters){"!", "><", NULL}, look->poison, field));
    } else if (item->kind == OCCUPANT_BONUS) {
        char clock[] = {'$', (char)('0' + (10 * item->ticks_left - 1) / item->ticks_given), 0};
        piece = small(solid(painter, (Letters){"$", clock, NULL}, look->bonus, field));
    } else if (item->portal) {
        piece = portal(painter, field, item->meal);
    } else {
        bool flies = item->drift.x != 0;
        piece = solid(painter, (Letters){"*", flies ? "}{" : "()", NULL}, look->food, field);
        piece.is_small = look->food == look->snakes[0];
    }
    if (is_rich(painter))
        piece.pen.fg = look->field;
    piece.pen.style = painter->scale == SCALE_NARROW ? 0 : BOLD;
    return piece;
}

Piece piece_of_mark(const Painter *painter, Piece ground, Mark mark) {
    static const Letters marks[] = {[MARK_GHOST] = {"'", "''", "░░"},
                                    [MARK_PLAN] = {".", ". ", "· "},
                                    [MARK_HINT] = {"+", "++", NULL},
                                    [MARK_FAR_FOOD] = {"?", "??", "<>"},
                                    [MARK_CURSOR] = {"_", "[]", NULL}};
    const Look *look = &painter->canvas->look;
    if (mark == MARK_CURSOR) {
        Piece piece = ground.text[0] == ' ' ? drawn(painter, marks[mark], 0, 0) : ground;
        piece.pen = (Pen){look->accent, look->page, ground.is_floor ? BOLD : BOLD | REVERSE};
        return piece;
    }
    Rgb ink = mark == MARK_FAR_FOOD ? look->food : look->snakes[0];
    Piece piece = small(drawn(painter, marks[mark], ink, ground.pen.bg));
    if (mark <= MARK_PLAN && is_rich(painter))
        piece.colour = palette_mix(ink, ground.pen.bg, 60);
    return piece;
}
