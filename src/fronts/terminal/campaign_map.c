#include "terminal/campaign_map.h"

#include "app/scenery.h"
#include "base/memory.h"
#include "terminal/hud.h"
#include "terminal/palette.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDEST = 100, SKY_ROWS = 2, ROAD_ROWS = 7, WORDS_ROWS = 4, STOP_WIDTH = 5 };

void campaign_draw_medal(Sheet *sheet, Point at, Medal medal, Rgb ground) {
    Rgb colour = sheet->colours == 256 ? medal_colour(&sheet->look, medal) : sheet->look.text;
    sheet_write(sheet, at.x, at.y, 1, (Pen){colour, ground, BOLD},
                medal_glyph(medal, sheet->has_utf8));
}

static const char *lock_glyph(const Sheet *sheet) {
    return sheet->has_utf8 ? "×" : "x";
}

// Each has its name and its tally. Where the names do not fit, only the open world has its own.
static void draw_tabs(Sheet *sheet, const View *view, Rect row) {
    int widest = 0, open = text_columns(view->items[view->campaign.world].label) + 4;
    for (int i = 0; i < WORLD_COUNT; i++)
        widest = MAX(widest, text_columns(view->items[i].label) + 3);
    bool has_names = widest * WORLD_COUNT <= row.width;
    int usual = has_names ? row.width / WORLD_COUNT : (row.width - open) / (WORLD_COUNT - 1);
    row.x += has_names ? row.width % WORLD_COUNT / 2 : 0;
    for (int i = 0, width; i < WORLD_COUNT; i++, row.x += width) {
        const ViewItem *item = &view->items[i];
        bool is_open = i == (int)view->campaign.world;
        width = is_open && !has_names ? open : usual;
        Rect tab = {row.x, row.y, width, 1};
        Pen pen = sheet_pen(sheet,
                            item->on          ? sheet->look.accent
                            : item->is_locked ? sheet->look.faint
                                              : sheet->look.text,
                            item->on ? REVERSE : 0);
        bool has_tally = text_columns(item->label) + text_columns(item->value) + 2 <= width;
        const char *sign =
            item->is_locked ? lock_glyph(sheet) : medal_glyph(item->medal, sheet->has_utf8);
        const char number[] = {(char)('1' + i), '\0'};
        char *text = text_format("%s%s %s", view->focus == i ? ">" : "",
                                 has_names || is_open ? item->label : number,
                                 item->medal || !has_tally ? sign : item->value);
        sheet_fill(sheet, tab, pen);
        sheet_centre(sheet, tab, pen, text);
        free(text);
    }
}

static void draw_sky(Sheet *sheet, WorldId world, Rect box) {
    // Heights in eighths of a row, from 'a' for none.
    static const char *const skylines[WORLD_COUNT] = {
        "efghijkkllllkkjihgfeeddeefgghhhggfeddd", "gghhggff", "bcpdbgbbclcbdqfbbhb",
        "cegikmoqomkigikmkigecceghjlnljhfd", "bbccdddeeeedddccbbaaaaaa"};
    static const char *const eighths[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const Look *look = &sheet->look;
    Rgb sky = look->scenery ? look->sky : look->page;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int height = skylines[world][(size_t)x % strlen(skylines[world])] - 'a';
            int fill = CLAMP(height - 8 * (box.height - 1 - y), 0, 8);
            bool is_star = world == WORLD_STARS && !fill && scenery_dice((Point){x, y}) < 9;
            sheet_write(sheet, box.x + x, box.y + y, 1,
                        (Pen){is_star ? look->text : look->wall, sky, 0},
                        is_star ? "·" : eighths[fill]);
        }
    }
}

static Point stop_at(const View *view, Rect box, int stage) {
    static const int sixths[] = {5, 2, 0, 3, 6, 4, 1, 3, 5, 2, 0, 3};
    int count = view->campaign.stage_count;
    int height = sixths[(stage + (int)view->campaign.world) % COUNT_OF(sixths)];
    return (Point){box.x + (2 * stage + 1) * box.width / (2 * count),
                   box.y + (height * (box.height - 1) + 3) / 6};
}

// Across, up or down half way, and across again. The snake's part is the heavier.
static void draw_leg(Sheet *sheet, Point from, Point to, bool is_snake) {
    static const char *const glyphs[][6] = {{".", ":", ".", ".", ".", "."},
                                            {"o", "o", "o", "o", "o", "o"},
                                            {"─", "│", "╮", "╯", "╰", "╭"},
                                            {"━", "┃", "┓", "┛", "┗", "┏"}};
    const char *const *own = glyphs[2 * sheet->has_utf8 + is_snake];
    Pen pen = {is_snake ? sheet->look.snakes[0] : sheet->look.wall, sheet->look.field, 0};
    int bend = (from.x + to.x + 1) / 2, rises = to.y < from.y;
    for (int x = from.x; x <= to.x; x++)
        sheet_write(sheet, x, x < bend ? from.y : to.y, 1, pen, own[0]);
    for (int y = MIN(from.y, to.y); y <= MAX(from.y, to.y) && from.y != to.y; y++)
        sheet_write(sheet, bend, y, 1, pen,
                    own[y == from.y ? 2 + rises
                        : y == to.y ? 4 + rises
                                    : 1]);
}

static void draw_stop(Sheet *sheet, const View *view, Rect box, int stage) {
    const Look *look = &sheet->look;
    const ViewItem *item = &view->items[WORLD_COUNT + stage];
    Point at = stop_at(view, box, stage);
    Pen pen = sheet_pen(sheet,
                        item->on          ? look->accent
                        : item->is_locked ? look->faint
                                          : look->text,
                        item->on ? REVERSE : 0);
    char text[32];
    snprintf(text, sizeof text, "%c%2d%s ", item->on ? '>' : ' ',
             view->campaign.first_stage + stage + 1,
             item->is_locked ? lock_glyph(sheet) : medal_glyph(item->medal, sheet->has_utf8));
    sheet_write(sheet, at.x - 2, at.y,
                MIN(STOP_WIDTH, MAX(4, box.width / view->campaign.stage_count)), pen, text);
    if (item->medal && !item->on)
        campaign_draw_medal(sheet, (Point){at.x + 1, at.y}, item->medal, look->page);
}

static void draw_road(Sheet *sheet, const View *view, Rect box) {
    int count = view->campaign.stage_count;
    Pen faint = {sheet->look.grid, sheet->look.field, 0};
    sheet_fill(sheet, box, faint);
    for (int y = 0; y < box.height && sheet_is_rich(sheet); y++)
        for (int x = 0; x + 1 < box.width; x += 2)
            if (scenery_ornament(sheet->look.scenery, (Point){x / 2, y}) >= 0)
                sheet_write(sheet, box.x + x, box.y + y, 2, faint,
                            stamp_ornament(sheet->look.scenery));
    Point from = {box.x, stop_at(view, box, 0).y};
    for (int i = 0; i <= count; i++) {
        Point to = i < count ? stop_at(view, box, i) : (Point){box.x + box.width - 1, from.y};
        draw_leg(sheet, from, to, i <= view->campaign.chosen);
        from = to;
    }
    for (int i = 0; i < count; i++)
        draw_stop(sheet, view, box, i);
}

static void skip(Rect *box, int rows) {
    box->y += rows;
    box->height -= rows;
}

// A paragraph at the top of the box, which loses those rows.
static void say(Sheet *sheet, Rect *box, Pen pen, const char *text) {
    skip(box, MIN(sheet_paragraph(sheet, *box, pen, false, text), box->height));
}

// A line never breaks between a time and its label.
static void say_times(Sheet *sheet, const View *view, Rect *box) {
    int x = 0;
    for (const Stat *stat = view->stats; stat < view->stats + view->stat_count; stat++) {
        char *text = text_format("%s %s", stat->label, stat->value);
        if (x > 0 && x + text_columns(text) > box->width) {
            skip(box, box->height > 0);
            x = 0;
        }
        if (box->height > 0)
            sheet_write(sheet, box->x + x, box->y, box->width - x,
                        sheet_pen(sheet, sheet->look.text, 0), text);
        x += text_columns(text) + 2;
        free(text);
    }
    skip(box, box->height > 0);
}

static void draw_words(Sheet *sheet, const View *view, Rect box) {
    const Look *look = &sheet->look;
    const ViewItem *item = &view->items[WORLD_COUNT + view->campaign.chosen];
    bool is_roomy = box.height >= 9;
    char *name = text_format(*item->value ? tr("%s (%s)") : "%s", item->label, item->value);
    say(sheet, &box, sheet_pen(sheet, look->accent, BOLD), name);
    free(name);
    say(sheet, &box, sheet_pen(sheet, look->text, 0), view->status);
    if (box.height > 3)
        say(sheet, &box, sheet_pen(sheet, look->faint, 0), view->campaign.twists);
    skip(&box, is_roomy);

    say_times(sheet, view, &box);
    skip(&box, box.height > 2);
    say(sheet, &box, sheet_pen(sheet, look->faint, 0), view->subtitle);
}

// Only a board that fits whole is shown. Returns the columns that it took.
static int draw_start(TextDisplay *display, const View *view, Rect room) {
    BoardWindow *window = &display->preview;
    const Board *board = &view->board.game->board;
    View picture = *view;
    picture.layout = LAYOUT_BOARD;
    board_place(window, &display->sheet, &picture, room);
    if (window->visible.width < board->width || window->visible.height < board->height)
        return 0;
    window->box.x = room.x + room.width - window->box.width;
    window->box.y = room.y;
    board_draw(window, &display->sheet, &picture, false);
    return window->box.width + 2;
}

void campaign_draw_map(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    int width = MIN(sheet->width, WIDEST), height = MIN(display->height - 1, 32);
    Rect box = {(sheet->width - width) / 2, (display->height - 1 - height) / 2, width, height};
    int road = CLAMP(height - 2 - WORDS_ROWS, 1, ROAD_ROWS);
    int sky =
        sheet_is_rich(sheet) && !sheet->look.style->is_lettered && height >= 20 ? SKY_ROWS : 0;
    draw_tabs(sheet, view, box);
    draw_sky(sheet, view->campaign.world, (Rect){box.x, box.y + 1, width, sky});
    draw_road(sheet, view, (Rect){box.x, box.y + 1 + sky, width, road});

    int above = 1 + sky + road + (height >= 20);
    Rect rest = {box.x + 1, box.y + above, width - 2, height - above};
    if (rest.width > 60 && rest.height > WORDS_ROWS)
        rest.width -=
            draw_start(display, view, (Rect){rest.x + 34, rest.y, rest.width - 34, rest.height});
    draw_words(sheet, view, rest);
    hud_draw_footer(sheet, view, display->height);
}
