#include "terminal/layout.h"

#include "base/memory.h"
#include "terminal/campaign_map.h"
#include "terminal/easel.h"
#include "terminal/game_layout.h"
#include "terminal/hud.h"
#include "terminal/menu_rows.h"
#include "terminal/preview.h"
#include "terminal/qr_blocks.h"

enum { MENU_WIDTH = 44, TITLE_WIDTH = 28 };

// The hints and the help of the item with the focus. Returns the first row that they take.
static int draw_foot(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    int end = hud_draw_footer(sheet, view, display->height);
    int rows = CLAMP(hud_help_rows(view, sheet->width), 1, MAX(end / 3, 1));
    if (view->focus >= 0)
        sheet_paragraph(sheet, (Rect){0, end - rows, sheet->width, rows},
                        sheet_pen(sheet, sheet->look.faint, 0), true,
                        view->items[view->focus].help);
    return end - rows;
}

static void draw_menu(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    Point size = menu_rows_measure(sheet, view, sheet->width - 2);
    int qr = qr_blocks_width(sheet, view);
    size.x = MIN(MAX(size.x, MENU_WIDTH), sheet->width - 2 - qr);
    int beside = qr ? qr : preview_width(sheet, view, size.x);
    bool roomy = display->height >= 16;
    Pen faint = sheet_pen(sheet, sheet->look.faint, 0);
    int head =
        sheet_rows(view->title, sheet->width) + sheet_rows(view->subtitle, sheet->width) + roomy;
    int end = draw_foot(display, view) - roomy;
    int y = CLAMP((end - head - size.y) / 3, roomy, 4);

    Rect rest = {0, y, sheet->width, head};
    take_rows(&rest, sheet_paragraph(sheet, rest, sheet_pen(sheet, sheet->look.accent, BOLD), true,
                                     view->title));
    sheet_paragraph(sheet, rest, faint, true, view->subtitle);
    y += head;
    Rect list = {(sheet->width - size.x - beside) / 2, y, size.x, end - y};
    menu_rows_draw(sheet, view, list, &display->scroll);
    preview_draw(&display->preview, sheet, view,
                 (Rect){list.x + list.width + 2, y, beside - 1, list.height});
    qr_blocks_draw(sheet, view, (Rect){list.x + list.width + 2, y, qr, list.height});
}

// Returns the rows that it took.
static int draw_logo(Sheet *sheet, const View *view, Rect box) {
    static const char *const logo[] = {
        "▄▀▀▀ █▄ █ ▄▀▀▄ █ ▄▀ █▀▀▀",
        " ▀▀▄ █ ▀█ █▀▀█ █▀▄  █▀▀ ",
        "▀▀▀  ▀  ▀ ▀  ▀ ▀  ▀ ▀▀▀▀",
    };
    Pen pen = sheet_pen(sheet, sheet->look.accent, BOLD);
    if (!sheet->has_utf8 || box.height < view->item_count + COUNT_OF(logo) + 1) {
        sheet_centre(sheet, box, pen, view->title);
        return 2;
    }
    // In letters too, for a screen reader.
    if (box.y > 0)
        sheet_write(sheet, 1, 0, sheet->width, sheet_pen(sheet, sheet->look.faint, 0), view->title);
    for (int i = 0; i < COUNT_OF(logo); i++, box.y++)
        sheet_centre(sheet, box, pen, logo[i]);
    return COUNT_OF(logo) + 1;
}

static void draw_title(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    const Board *board = &view->board.game->board;
    int end = draw_foot(display, view), width = MIN(TITLE_WIDTH, sheet->width - 1);
    int list = menu_rows_height(sheet, view, width);
    Rect menu = {(sheet->width - width) / 2, 0, width, end};
    if (sheet->width >= TITLE_WIDTH + 3 + 2 * (board->width + 2)) {
        board_place(&display->board, sheet, view, (Rect){0, 0, sheet->width - width - 3, end});
        menu.x = display->board.box.x;
        display->board.box.x += width + 3;
        board_draw(&display->board, sheet, view, false);
    }
    take_rows(&menu, MAX(end - list - 4, 0) / 2);
    take_rows(&menu, draw_logo(sheet, view, menu));
    menu_rows_draw(sheet, view, menu, &display->scroll);
}

static void draw_page(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    int notice = hud_notice_rows(sheet, view);
    display->height = sheet->height - notice;
    if (view->layout == LAYOUT_TITLE)
        draw_title(display, view);
    else if (view->layout == LAYOUT_MAP)
        campaign_draw_map(display, view);
    else if (view->layout == LAYOUT_FINALE)
        campaign_draw_finale(display, view);
    else
        draw_menu(display, view);
    hud_draw_notice(sheet, view, (Rect){0, display->height, sheet->width, notice});
}

void layout_draw(TextDisplay *display, const View *view) {
    if (display->page != view->page)
        display->scroll = display->foot = 0;
    display->page = view->page;
    sheet_begin(&display->sheet, view->look);
    if (view->easel)
        easel_draw(display, view);
    else if (view_has_a_game(view))
        game_layout_draw(display, view);
    else
        draw_page(display, view);
}
