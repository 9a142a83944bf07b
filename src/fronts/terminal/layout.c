#include "terminal/layout.h"

#include "base/memory.h"
#include "terminal/campaign_map.h"
#include "terminal/easel.h"
#include "terminal/hud.h"
#include "terminal/menu_rows.h"
#include "terminal/preview.h"
#include "terminal/qr_blocks.h"
#include "terminal/twist_panels.h"

#include <stdlib.h>

enum { MENU_WIDTH = 44, TITLE_WIDTH = 28, CARD_WIDTH = 34, NARROW_CARD = 20, CARD_PADDING = 2 };

static Rect row_at(const Sheet *sheet, int y) {
    return (Rect){0, y, sheet->width, 1};
}

static void draw_help(Sheet *sheet, const View *view, int y) {
    if (view->focus >= 0)
        sheet_centre(sheet, row_at(sheet, y), sheet_pen(sheet, sheet->look.faint, 0),
                     view->items[view->focus].help);
}

static void draw_menu(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    Point size = menu_rows_measure(sheet, view, sheet->width - 2);
    int qr = qr_blocks_width(sheet, view);
    size.x = MIN(MAX(size.x, MENU_WIDTH), sheet->width - 2 - qr);
    int beside = qr ? qr : preview_width(sheet, view, size.x);
    bool roomy = display->height >= 16;
    Pen faint = sheet_pen(sheet, sheet->look.faint, 0);
    int lines = sheet_paragraph(sheet, (Rect){.width = sheet->width}, faint, true, view->subtitle);
    int head = 1 + lines + roomy, foot = 2 + roomy;
    int y = CLAMP((display->height - foot - head - size.y) / 3, roomy, 4);

    sheet_centre(sheet, row_at(sheet, y), sheet_pen(sheet, sheet->look.accent, BOLD), view->title);
    sheet_paragraph(sheet, (Rect){0, y + 1, sheet->width, lines}, faint, true, view->subtitle);
    y += head;
    Rect list = {(sheet->width - size.x - beside) / 2, y, size.x, display->height - foot - y};
    menu_rows_draw(sheet, view, list, &display->scroll);
    preview_draw(&display->preview, sheet, view,
                 (Rect){list.x + list.width + 2, y, beside - 1, list.height});
    qr_blocks_draw(sheet, view, (Rect){list.x + list.width + 2, y, qr, list.height});
    draw_help(sheet, view, display->height - 2);
    hud_draw_footer(sheet, view, display->height - 1, "");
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
    sheet_write(sheet, 1, 0, sheet->width, sheet_pen(sheet, sheet->look.faint, 0), view->title);
    for (int i = 0; i < COUNT_OF(logo); i++, box.y++)
        sheet_centre(sheet, box, pen, logo[i]);
    return COUNT_OF(logo) + 1;
}

static void draw_title(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    const Board *board = &view->board.game->board;
    int height = MIN(display->height - 2, MAX(board->height + 2, view->item_count + 4)),
        top = (display->height - 1 - height) / 2;
    int beside = 2 * (board->width + 2) + 3;
    if (sheet->width < TITLE_WIDTH + beside)
        beside = 0;
    int width = MIN(TITLE_WIDTH, sheet->width - 1);
    Rect menu = {(sheet->width - width - beside) / 2, top, width, height};
    if (beside) {
        board_place(&display->board, sheet, view,
                    (Rect){menu.x + width + 3, top, beside - 3, height});
        board_draw(&display->board, sheet, view, false);
    }
    int spare = MAX(height - view->item_count - 4, 0) / 2;
    menu = (Rect){menu.x, top + spare, width, height - spare};
    int rows = draw_logo(sheet, view, menu);
    menu_rows_draw(sheet, view, (Rect){menu.x, menu.y + rows, width, menu.height - rows},
                   &display->scroll);
    draw_help(sheet, view, display->height - 2);
    hud_draw_footer(sheet, view, display->height - 1, "");
}

static int room_beside(const TextDisplay *display) {
    return display->sheet.width - display->board.box.x - display->board.box.width;
}

// Beside the board if there is room, and otherwise over the part away from the head.
static Point card_corner(const TextDisplay *display, const View *view, Point size, bool cleared) {
    const Sheet *sheet = &display->sheet;
    const Game *game = view->board.game;
    Rect board = display->board.box;
    Point at = {board.x + (board.width - size.x) / 2, board.y + (board.height - size.y) / 2};
    if (size.x <= room_beside(display)) {
        at.x = MIN(board.x + board.width + 1, sheet->width - size.x);
    } else if (!cleared && game->snake_count > 0) {
        Cell cell = snake_cell(&game->snakes[view->board.followed], 0);
        int head = board_screen_of(&display->board, board_point(&game->board, cell)).y;
        if (head >= at.y - 1 && head <= at.y + size.y)
            at.y = head < board.y + board.height / 2 ? head + 2 : head - 1 - size.y;
    }
    int highest = MIN(board.y, display->height - 1 - size.y);
    return (Point){MAX(at.x, 0), MAX(CLAMP(at.y, highest, display->height - 1 - size.y), 0)};
}

static void draw_card(TextDisplay *display, const View *view, TitlePlace place) {
    Sheet *sheet = &display->sheet;
    const Look *look = &sheet->look;
    int widest = sheet->width - 2 * CARD_PADDING;
    Point list = menu_rows_measure(sheet, view, widest);
    bool beside = MAX(list.x, NARROW_CARD) + 2 * CARD_PADDING <= room_beside(display);
    if (beside)
        widest = room_beside(display) - 2 * CARD_PADDING;
    // A card that covers the cleared field repeats its title.
    bool has_title = place == TITLE_ON_CARD || (place == TITLE_ON_FIELD && !beside);
    const char *title = has_title ? view->title : "";
    const char *subtitle = place == TITLE_BELOW ? "" : view->subtitle;
    Rect text = {.width = MIN(MAX(list.x, *subtitle ? CARD_WIDTH : NARROW_CARD), widest)};
    Pen pen = sheet_pen(sheet, look->text, 0);
    int lines = sheet_paragraph(sheet, text, pen, true, subtitle);
    int head = (*title != 0) + lines + (*title || lines);
    int tally = hud_match_rows(view, display->height - 3 - head - list.y);
    head += tally;

    Point size = {text.width + 2 * CARD_PADDING, MIN(head + list.y + 2, display->height - 1)};
    Point at = card_corner(display, view, size, place == TITLE_ON_FIELD);
    sheet_frame(sheet, (Rect){at.x, at.y, size.x, size.y}, sheet_pen(sheet, look->faint, 0));
    text = (Rect){at.x + CARD_PADDING, at.y + 1, text.width, lines};
    sheet_centre(sheet, text,
                 sheet_pen(sheet, place == TITLE_ON_FIELD ? look->alert : look->accent, BOLD),
                 title);
    text.y += *title != 0;
    sheet_paragraph(sheet, text, view->new_best ? sheet_pen(sheet, look->accent, BOLD) : pen, true,
                    subtitle);
    hud_draw_match(sheet, view, (Rect){text.x, text.y + lines, text.width, tally});
    menu_rows_draw(sheet, view, (Rect){text.x, at.y + 1 + head, text.width, size.y - 2 - head},
                   &display->scroll);
}

// Returns the first row below the board and its scores.
static int draw_game(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    // There are too few rows to hide a board that was won, or to spare any for its title.
    TitlePlace place = view->ending.is_loss ? view->ending.title_place : TITLE_ON_CARD;
    bool score_below = sheet->look.style->score_place == SCORE_BELOW;

    // One row is the score's and one the footer's. The status has its own if one is spare.
    board_place(&display->board, sheet, view,
                (Rect){0, !score_below, sheet->width, sheet->height - 2});
    board_draw(&display->board, sheet, view, place == TITLE_ON_FIELD);
    Rect box = display->board.box;
    // A notice never moves the board: it pushes the rows below it up over its foot.
    int y = MIN(box.y + box.height, display->height - 1 - score_below);
    sheet_fill(sheet, (Rect){box.x, y, box.width, box.y + box.height - y},
               sheet_pen(sheet, RGB_DEFAULT, 0));
    hud_draw_scores(sheet, view, (Rect){box.x, score_below ? y++ : box.y - 1, box.width, 1});
    hud_draw_aim(sheet, view, box);
    hud_draw_marks(sheet, view, &display->board);
    twist_panels_draw(sheet, view, &display->board,
                      (Rect){0, 0, sheet->width, MIN(y, display->height - 1)});

    if (place == TITLE_ON_FIELD)
        sheet_centre(sheet, (Rect){box.x, box.y + box.height / 2, box.width, 1},
                     (Pen){sheet->look.alert, sheet->look.field, BOLD}, view->title);

    const char *help = view->focus >= 0 ? view->items[view->focus].help : "";
    char *status = place == TITLE_BELOW
                       ? text_format(tr("%s. %s %s"), view->title, view->subtitle, view->status)
                       : text_copy(*help ? help : view->status);
    if (view->item_count > 0)
        draw_card(display, view, place);
    bool has_row = y < display->height - 1;
    if (has_row)
        sheet_centre(sheet, row_at(sheet, view->item_count ? display->height - 2 : y),
                     sheet_pen(sheet, sheet->look.accent, 0), status);
    hud_draw_footer(sheet, view, display->height - 1, has_row ? "" : status);
    free(status);
    return y;
}

void layout_draw(TextDisplay *display, const View *view) {
    if (display->page != view->page)
        display->scroll = 0;
    display->page = view->page;
    Sheet *sheet = &display->sheet;
    sheet_begin(sheet, view->look);
    if (view->easel) {
        easel_draw(display, view);
        sheet_show(sheet);
        return;
    }
    // A player who is steering needs the whole board more than the whole notice.
    bool in_play = view->layout == LAYOUT_BOARD && (view->board.moving || view->board.countdown);
    display->height = sheet->height - (in_play ? 0 : hud_notice_rows(sheet, view));
    int taken = 0;
    if (view->layout == LAYOUT_TITLE)
        draw_title(display, view);
    else if (view->layout == LAYOUT_MAP)
        campaign_draw_map(display, view);
    else if (view->layout == LAYOUT_FINALE)
        campaign_draw_finale(display, view);
    else if (view->layout == LAYOUT_MENU)
        draw_menu(display, view);
    else
        taken = draw_game(display, view);
    hud_draw_notice(sheet, view, sheet->height - taken);
    sheet_show(sheet);
}
