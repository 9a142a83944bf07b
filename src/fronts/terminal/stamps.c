#include "terminal/stamps.h"

#include "app/scenery.h"
#include "terminal/palette.h"

#include <string.h>

enum { URGENT_TICKS = 8 };

const char *stamp_ornament(Scenery scenery) {
    static const char *const glyphs[SCENERY_COUNT] = {"  ", " +", " „", " ~", " ∴", " *", " ˙"};
    return glyphs[scenery];
}

static bool is_rich(const Brush *brush) {
    return brush->scale != SCALE_NARROW && sheet_is_rich(brush->sheet);
}

static Stamp drawn(const Brush *brush, Glyphs glyphs, Rgb ink, Rgb ground) {
    const char *text = brush->scale == SCALE_NARROW    ? glyphs.narrow
                       : is_rich(brush) && glyphs.rich ? glyphs.rich
                                                       : glyphs.plain;
    Stamp stamp = {.pen = {ink, ground, 0}, .colour = ink};
    for (size_t i = 0; text[i] && i < sizeof stamp.text - 1; i++)
        stamp.text[i] = text[i];
    // A blank needs no ink, and not naming one saves bytes.
    if (text[strspn(text, " ")] == '\0')
        stamp.pen.fg = RGB_DEFAULT;
    return stamp;
}

// A block of colour with the letters as its texture, or just the glyphs.
static Stamp solid(const Brush *brush, Glyphs glyphs, Rgb colour, Rgb ground) {
    if (!is_rich(brush))
        return drawn(brush, glyphs, colour, ground);
    Stamp stamp = drawn(brush, glyphs, palette_mix(colour, brush->sheet->look.field, 55), colour);
    stamp.colour = colour;
    return stamp;
}

// For glyphs that have to be read on a block of any colour.
static Rgb ink_on(Rgb colour) {
    int light = 3 * (int)(colour >> 16 & 255) + 6 * (int)(colour >> 8 & 255) + (int)(colour & 255);
    return light > 1150 ? 0x000000 : 0xffffff;
}

static Stamp small(Stamp stamp) {
    stamp.is_small = true;
    return stamp;
}

static Stamp border(const Brush *brush, Point at) {
    const Look *look = &brush->sheet->look;
    if (!brush->view->board.game->board.wraps)
        return solid(brush, (Glyphs){"#", "##", "  "}, look->wall, look->page);
    Stamp open = drawn(brush, (Glyphs){".", ". ", "· "}, look->faint, look->page);
    open.colour = (at.x + at.y) % 2 ? look->page : look->wall;
    return open;
}

static Stamp warp(const Brush *brush, Point at, Rgb field) {
    const Warp *warp = level_warp_at(&brush->view->board.game->rules.level, at);
    char letter = warp->kind == WARP_RANDOM ? '?' : warp->letter;
    char pair[] = {letter, warp->kind == WARP_ONE_WAY ? '>' : letter, 0};
    Rgb colour = look_colour_of_pair(&brush->sheet->look, MAX(0, letter - 'A'));
    Stamp stamp = solid(brush, (Glyphs){(char[]){letter, 0}, pair, NULL}, colour, field);
    stamp.pen.style = BOLD;
    if (is_rich(brush))
        stamp.pen.fg = field;
    return small(stamp);
}

static Stamp bare(const Brush *brush, Glyphs glyphs, Rgb ink, Rgb ground) {
    Stamp stamp = drawn(brush, glyphs, ink, ground);
    stamp.colour = ground;
    stamp.is_floor = true;
    return stamp;
}

static Stamp darkness(const Brush *brush) {
    const Look *look = &brush->sheet->look;
    Rgb ink = brush->sheet->colours == 8 ? look->grid : palette_mix(look->page, look->faint, 20);
    bool is_block = is_rich(brush) || brush->scale == SCALE_HALF;
    return bare(brush, (Glyphs){":", "::", "░░"}, ink,
                is_block && look->page == look->field ? look->grid : look->page);
}

bool stamp_has_ornament(const Brush *brush, Point at) {
    // In the editor they would pass for pieces. Only the plainer of the two is shown, since each
    // costs a change of ink when a tail leaves it.
    return !brush->view->easel && !brush->view->grid_lines &&
           scenery_ornament(brush->sheet->look.scenery, (Point){at.x + 2, at.y + 2}) == 0;
}

Stamp stamp_of_ground(const Brush *brush, Point at) {
    const Look *look = &brush->sheet->look;
    const Game *game = brush->view->board.game;
    Cell cell = board_cell(&game->board, at);
    if (cell == CELL_NONE)
        return border(brush, at);
    if (!game_shows(game, cell))
        return darkness(brush);

    Rgb field = look->field;
    Tile tile = game->board.tiles[cell];
    if (tile.ground == PIECE_WARP)
        return warp(brush, at, field);
    const Piece *piece = &pieces[tile.ground];
    if (tile.ground == PIECE_VOID)
        return bare(brush, piece->glyphs, look->grid, palette_mix(field, look->page, 35));
    if (tile.ground != PIECE_NONE) {
        Rgb colour =
            palette_mix(look_colour_of(look, tile.ground), field, is_rich(brush) ? piece->fade : 0);
        Stamp stamp = piece->kills ? solid(brush, *tile_glyphs(tile), colour, field)
                                   : small(drawn(brush, *tile_glyphs(tile), colour, field));
        // What is not a plain obstacle has to be read.
        if (is_rich(brush) && piece->tint != TINT_WALL)
            stamp.pen = (Pen){piece->kills ? ink_on(colour) : colour, stamp.pen.bg, BOLD};
        return stamp;
    }
    Glyphs glyphs = brush->view->grid_lines ? (Glyphs){".", ". ", "· "} : piece->glyphs;
    if (stamp_has_ornament(brush, at))
        glyphs.rich = stamp_ornament(look->scenery);
    return bare(brush, glyphs, look->grid, field);
}

static const Glyphs bodies[MAX_SNAKES] = {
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

static Stamp head(const Brush *brush, Rgb field, int index) {
    static const char *const narrow[MAX_SNAKES] = {"O", "@", "&", "%"};
    static const char *const plain[] = {"/\\", "@>", "\\/", "<@"};
    static const char *const eyes[] = {"''", " :", "..", ": "};
    const Look *look = &brush->sheet->look;
    const BoardView *board = &brush->view->board;
    bool alive = board->game->snakes[index].alive;
    Direction gaze = gaze_of(board, index);
    bool is_one_piece = brush->scale == SCALE_WIDE && is_rich(brush) && !look->style->texture;
    Rgb colour = index == 0 && !is_one_piece ? look->head : look->snakes[index];
    // Without eyes, only its shade tells the head from the body.
    if (brush->scale == SCALE_HALF && is_rich(brush))
        colour = palette_mix(colour, palette_mix(0xffffff ^ field, colour, 20), 45);
    Stamp stamp =
        solid(brush, (Glyphs){narrow[index], alive ? plain[gaze] : "XX", alive ? eyes[gaze] : "xx"},
              colour, field);
    if (is_rich(brush))
        stamp.pen.fg = look->style->has_hollow_eyes ? field : eye_colour(colour);
    return stamp;
}

Stamp stamp_of_segment(const Brush *brush, Stamp ground, int snake, int index) {
    const Look *look = &brush->sheet->look;
    const Game *game = brush->view->board.game;
    Rgb field = ground.is_floor ? ground.pen.bg : look->field, colour = look->snakes[snake];
    if (index == 0)
        return head(brush, look->field, snake);
    if (!game->snakes[snake].alive && game->status == STATUS_PLAYING)
        return small(drawn(brush, (Glyphs){".", "..", NULL}, colour, field));

    int form = snake_segment(&game->snakes[snake], index).form;
    if (form != FORM_SOLID)
        return small(drawn(brush, pieces[piece_of_form(form)].glyphs, colour, field));

    int pattern = look_pattern_of(look, snake);
    Glyphs glyphs = bodies[pattern];
    const char *texture = look->style->texture;
    if (pattern == 0)
        glyphs.rich = texture ? texture : spine(snake_segment(&game->snakes[0], index));
    if (snake == 0 && look->style->has_bare_texture)
        return drawn(brush, glyphs, colour, field);
    Stamp stamp = solid(brush, glyphs, colour, field);
    // In the ink of the eyes, so that a step changes colour only once.
    if (!texture && is_rich(brush) && brush->scale == SCALE_WIDE)
        stamp.pen.fg = eye_colour(colour);
    // At this size a pattern can only be a rhythm of shades.
    if (brush->scale == SCALE_HALF && is_rich(brush) && pattern > 0 && index % (pattern + 1) == 0)
        stamp.colour = stamp.pen.fg;
    return stamp;
}

Stamp stamp_of_sample(const Brush *brush, int snake) {
    const Look *look = &brush->sheet->look;
    Stamp stamp = solid(brush, bodies[snake], look->snakes[snake], look->page);
    if (!look->style->texture && is_rich(brush))
        stamp.pen.fg = eye_colour(look->snakes[snake]);
    return stamp;
}

static Stamp portal(const Brush *brush, Rgb field, int meal) {
    static const char marks[] = "123456789abcdefghijklmnpqrstuvwy";
    const Look *look = &brush->sheet->look;
    char mark = marks[meal];
    Stamp stamp =
        solid(brush, (Glyphs){(char[]){mark, 0}, (char[]){'(', mark, 0}, (char[]){mark, mark, 0}},
              meal ? look_colour_of_pair(look, meal) : look->food, field);
    return stamp;
}

// What an item's state adds to its two characters. `own` may be written to hold them.
static Glyphs dressed(const Item *item, Glyphs glyphs, int pair, char own[3]) {
    own[0] = *(pieces[item->kind].opens ? glyphs.narrow : glyphs.plain);
    own[2] = '\0';
    // The tenths of its time that are left, or else the number of its pair.
    own[1] = (char)('0' + (item->ticks_given > 0 ? (10 * item->ticks_left - 1) / item->ticks_given
                                                 : (pair + 1) % 10));
    if (item->ticks_given > 0 || pair >= 0)
        return (Glyphs){glyphs.narrow, own, NULL};
    if (item->kind == PIECE_FOOD && (item->drift.x != 0 || item->stays))
        return (Glyphs){glyphs.narrow, item->drift.x != 0 ? "}{" : "{}", NULL};
    return glyphs;
}

Stamp stamp_of_item(const Brush *brush, Stamp ground, const Item *item, Glyphs glyphs) {
    const Look *look = &brush->sheet->look;
    const Game *game = brush->view->board.game;
    const Piece *piece = &pieces[item->kind];
    int pair = item->portal ? -1 : pair_of(game, item);
    char own[3];
    static const char *const fruits[FRUIT_COUNT] = {NULL, "db", "\\/", "(|", "=>", "88"};
    if (item->kind == PIECE_FOOD && look->fruit && glyphs.plain == piece->glyphs.plain)
        glyphs.rich = fruits[look->fruit];
    glyphs = dressed(item, glyphs, pair, own);
    Rgb field = ground.pen.bg;
    Rgb colour = pair >= 0 ? look_colour_of_pair(look, pair + 1) : look_colour_of(look, item->kind);
    if (is_on_the_floor(game, item)) {
        Stamp flat = small(drawn(brush, glyphs, colour, field));
        flat.pen.style = BOLD;
        return flat;
    }
    Stamp stamp =
        item->portal ? portal(brush, field, item->meal) : solid(brush, glyphs, colour, field);
    stamp.is_small = !item->portal && (item->kind != PIECE_FOOD || colour == look->snakes[0]);
    if (is_rich(brush))
        stamp.pen.fg = piece->kills || piece->opens || piece->target ? ink_on(colour) : look->field;
    stamp.pen.style = brush->scale == SCALE_NARROW ? 0 : BOLD;
    return stamp;
}

// It turns urgent for its last ticks, which shows without colour too.
Stamp stamp_of_threat(const Brush *brush, Stamp ground, Threat threat) {
    const Look *look = &brush->sheet->look;
    Glyphs glyphs = pieces[PIECE_THREAT].glyphs;
    bool is_urgent = threat.ticks_left <= URGENT_TICKS;
    if (is_urgent)
        glyphs.plain = "!!";
    Rgb field =
        is_rich(brush) ? palette_mix(look->field, look->food, is_urgent ? 35 : 18) : ground.pen.bg;
    Stamp stamp = small(drawn(brush, glyphs, look->food, field));
    stamp.pen.style = is_urgent ? BOLD : 0;
    return stamp;
}

Stamp stamp_of_blast(const Brush *brush, Stamp ground) {
    return solid(brush, (Glyphs){"\\", "**", NULL}, brush->sheet->look.bonus, ground.pen.bg);
}

Stamp stamp_of_shield(const Brush *brush, Stamp ground, Direction side) {
    static const Glyphs edges[] = {
        {"-", "__", "▄▄"}, {"|", "| ", "█ "}, {"-", "\"\"", "▀▀"}, {"|", " |", " █"}};
    return drawn(brush, edges[side], brush->sheet->look.wall, ground.pen.bg);
}

Stamp stamp_of_overlay(const Brush *brush, Stamp ground, Overlay mark) {
    static const Glyphs marks[] = {[OVERLAY_GHOST] = {"'", "''", "░░"},
                                   [OVERLAY_PLAN] = {".", ". ", "· "},
                                   [OVERLAY_HINT] = {"+", "++", NULL},
                                   [OVERLAY_FAR_FOOD] = {"?", "??", "<>"},
                                   [OVERLAY_CURSOR] = {"_", "[]", NULL}};
    const Look *look = &brush->sheet->look;
    if (mark == OVERLAY_CURSOR) {
        Stamp stamp = ground.text[0] == ' ' ? drawn(brush, marks[mark], 0, 0) : ground;
        stamp.pen = (Pen){look->accent, look->page, ground.is_floor ? BOLD : BOLD | REVERSE};
        return stamp;
    }
    Rgb ink = mark == OVERLAY_FAR_FOOD ? look->food : look->snakes[0];
    Stamp stamp = small(drawn(brush, marks[mark], ink, ground.pen.bg));
    if (mark <= OVERLAY_PLAN && is_rich(brush))
        stamp.colour = palette_mix(ink, ground.pen.bg, 60);
    return stamp;
}

Stamp stamp_of_tool(const Brush *brush, PieceId piece) {
    const Look *look = &brush->sheet->look;
    Stamp stamp = piece
                      ? solid(brush, pieces[piece].glyphs, look_colour_of(look, piece), look->page)
                      : solid(brush, (Glyphs){">", "@>", " :"}, look->snakes[0], look->page);
    if (is_rich(brush))
        stamp.pen.fg = ink_on(stamp.colour);
    return stamp;
}
