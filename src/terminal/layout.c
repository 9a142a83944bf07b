#include "terminal/layout.h"

#include "engine/memory.h"
#include "terminal/hud.h"
#include "terminal/items.h"

#include <stdio.h>

enum { MENU_WIDTH = 44, TITLE_WIDTH = 28, CARD_WIDTH = 34, NARROW_CARD = 20, CARD_PADDING = 2 };

static Box row_at(const Canvas *canvas, int y) {
    return (Box){0, y, canvas->width, 1};
}

static void draw_help(Canvas *canvas, const View *view, int y) {
    if (view->focus >= 0)
        canvas_centre(canvas, row_at(canvas, y), canvas_pen(canvas, canvas->look.faint, 0),
                      view->items[view->focus].help);
}

static void draw_menu(Display *display, const View *view) {
    Canvas *canvas = &display->canvas;
    Point size = items_measure(canvas, view, canvas->width - 2);
    size.x = MIN(MAX(size.x, MENU_WIDTH), canvas->width - 2);
    bool roomy = display->height >= 16;
    Pen faint = canvas_pen(canvas, canvas->look.faint, 0);
    int lines =
        canvas_paragraph(canvas, (Box){.width = canvas->width}, faint, true, view->subtitle);
    int head = 1 + lines + roomy, foot = 2 + roomy;
    int y = CLAMP((display->height - foot - head - size.y) / 3, roomy, 4);

    canvas_centre(canvas, row_at(canvas, y), canvas_pen(canvas, canvas->look.accent, BOLD),
                  view->title);
    canvas_paragraph(canvas, (Box){0, y + 1, canvas->width, lines}, faint, true, view->subtitle);
    y += head;
    items_draw(canvas, view,
               (Box){(canvas->width - size.x) / 2, y, size.x, display->height - foot - y},
               &display->scroll);
    draw_help(canvas, view, display->height - 2);
    hud_draw_footer(canvas, view, display->height - 1, "");
}

// Returns the rows that it took.
static int draw_logo(Canvas *canvas, const View *view, Box box) {
    static const char *const logo[] = {
        "▄▀▀▀ █▄ █ ▄▀▀▄ █ ▄▀ █▀▀▀",
        " ▀▀▄ █ ▀█ █▀▀█ █▀▄  █▀▀ ",
        "▀▀▀  ▀  ▀ ▀  ▀ ▀  ▀ ▀▀▀▀",
    };
    Pen pen = canvas_pen(canvas, canvas->look.accent, BOLD);
    if (!canvas->has_utf8 || box.height < view->item_count + COUNT_OF(logo) + 1) {
        canvas_centre(canvas, box, pen, view->title);
        return 2;
    }
    // In letters too, for a screen reader.
    canvas_write(canvas, 1, 0, canvas->width, canvas_pen(canvas, canvas->look.faint, 0),
                 view->title);
    for (int i = 0; i < COUNT_OF(logo); i++, box.y++)
        canvas_centre(canvas, box, pen, logo[i]);
    return COUNT_OF(logo) + 1;
}

static void draw_title(Display *display, const View *view) {
    Canvas *canvas = &display->canvas;
    const Board *board = &view->board.game->board;
    int height = MIN(display->height - 2, MAX(board->height + 2, view->item_count + 4)),
        top = (display->height - 1 - height) / 2;
    int beside = 2 * (board->width + 2) + 3;
    if (canvas->width < TITLE_WIDTH + beside)
        beside = 0;
    int width = MIN(TITLE_WIDTH, canvas->width - 1);
    Box menu = {(canvas->width - width - beside) / 2, top, width, height};
    if (beside) {
        board_place(&display->board, canvas, view,
                    (Box){menu.x + width + 3, top, beside - 3, height});
        board_draw(&display->board, canvas, view, false);
    }
    int spare = MAX(height - view->item_count - 4, 0) / 2;
    menu = (Box){menu.x, top + spare, width, height - spare};
    int rows = draw_logo(canvas, view, menu);
    items_draw(canvas, view, (Box){menu.x, menu.y + rows, width, menu.height - rows},
               &display->scroll);
    draw_help(canvas, view, display->height - 2);
    hud_draw_footer(canvas, view, display->height - 1, "");
}

static void draw_frame(Canvas *canvas, Box box, Pen pen) {
    static const char *const rich[] = {"╭", "─", "╮", "│", " ", "│", "╰", "─", "╯"};
    static const char *const plain[] = {"+", "-", "+", "|", " ", "|", "+", "-", "+"};
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int part = 3 * ((y > 0) + (y == box.height - 1)) + (x > 0) + (x == box.width - 1);
            bool is_rich = canvas->has_utf8 && canvas->look.style != STYLE_ASCII;
            canvas_write(canvas, box.x + x, box.y + y, 1, pen, (is_rich ? rich : plain)[part]);
        }
    }
}

static int room_beside(const Display *display) {
    return display->canvas.width - display->board.box.x - display->board.box.width;
}

// Beside the board if there is room, and otherwise over the part away from the head.
static Point card_corner(const Display *display, const View *view, Point size, bool cleared) {
    const Canvas *canvas = &display->canvas;
    const Game *game = view->board.game;
    Box board = display->board.box;
    Point at = {board.x + (board.width - size.x) / 2, board.y + (board.height - size.y) / 2};
    if (size.x <= room_beside(display)) {
        at.x = MIN(board.x + board.width + 1, canvas->width - size.x);
    } else if (!cleared && game->snake_count > 0) {
        Cell cell = snake_cell(&game->snakes[view->board.followed], 0);
        int head = board_screen_of(&display->board, board_point(&game->board, cell)).y;
        if (head >= at.y - 1 && head <= at.y + size.y)
            at.y = head < board.y + board.height / 2 ? head + 2 : head - 1 - size.y;
    }
    int highest = MIN(board.y, display->height - 1 - size.y);
    return (Point){MAX(at.x, 0), MAX(CLAMP(at.y, highest, display->height - 1 - size.y), 0)};
}

static void draw_card(Display *display, const View *view, Ending ending) {
    Canvas *canvas = &display->canvas;
    const Look *look = &canvas->look;
    int widest = canvas->width - 2 * CARD_PADDING;
    Point list = items_measure(canvas, view, widest);
    bool beside = MAX(list.x, NARROW_CARD) + 2 * CARD_PADDING <= room_beside(display);
    if (beside)
        widest = room_beside(display) - 2 * CARD_PADDING;
    // The other endings have a place of their own for it.
    bool has_title = ending == ENDING_CARD || (ending == ENDING_CLEARS && !beside);
    const char *title = has_title ? view->title : "";
    const char *subtitle = ending == ENDING_BELOW ? "" : view->subtitle;
    Box text = {.width = MIN(MAX(list.x, *subtitle ? CARD_WIDTH : NARROW_CARD), widest)};
    Pen pen = canvas_pen(canvas, look->text, 0);
    int lines = canvas_paragraph(canvas, text, pen, true, subtitle);
    int head = (*title != 0) + lines + (*title || lines);

    Point size = {text.width + 2 * CARD_PADDING, MIN(head + list.y + 2, display->height - 1)};
    Point at = card_corner(display, view, size, ending == ENDING_CLEARS);
    draw_frame(canvas, (Box){at.x, at.y, size.x, size.y}, canvas_pen(canvas, look->faint, 0));
    text = (Box){at.x + CARD_PADDING, at.y + 1, text.width, lines};
    canvas_centre(canvas, text,
                  canvas_pen(canvas, ending == ENDING_CLEARS ? look->alert : look->accent, BOLD),
                  title);
    text.y += *title != 0;
    canvas_paragraph(canvas, text, view->new_best ? canvas_pen(canvas, look->accent, BOLD) : pen,
                     true, subtitle);
    items_draw(canvas, view, (Box){text.x, at.y + 1 + head, text.width, size.y - 2 - head},
               &display->scroll);
}

// Returns the first row below the board and its scores.
static int draw_game(Display *display, const View *view) {
    Canvas *canvas = &display->canvas;
    bool is_death = view->layout == LAYOUT_RESULT && view->board.game->status == STATUS_DEAD;
    Ending ending = is_death ? canvas->look.ending : ENDING_CARD;
    bool score_below = canvas->look.score_place == SCORE_BELOW;

    // One row is the score's and one the footer's. The status has its own if one is spare.
    board_place(&display->board, canvas, view,
                (Box){0, !score_below, canvas->width, canvas->height - 2});
    board_draw(&display->board, canvas, view, ending == ENDING_CLEARS);
    Box box = display->board.box;
    // A notice never moves the board: it pushes the rows below it up over its foot.
    int y = MIN(box.y + box.height, display->height - 1 - score_below);
    canvas_fill(canvas, (Box){box.x, y, box.width, box.y + box.height - y},
                canvas_pen(canvas, RGB_DEFAULT, 0));
    hud_draw_scores(canvas, view, (Box){box.x, score_below ? y++ : box.y - 1, box.width, 1});
    hud_draw_marks(canvas, view, &display->board);

    if (ending == ENDING_CLEARS)
        canvas_centre(canvas, (Box){box.x, box.y + box.height / 2, box.width, 1},
                      (Pen){canvas->look.alert, canvas->look.field, BOLD}, view->title);

    char status[512];
    const char *help = view->focus >= 0 ? view->items[view->focus].help : "";
    if (ending == ENDING_BELOW)
        snprintf(status, sizeof status, "%s. %s %s", view->title, view->subtitle, view->status);
    else
        snprintf(status, sizeof status, "%s", *help ? help : view->status);
    if (view->item_count > 0)
        draw_card(display, view, ending);
    bool has_row = y < display->height - 1;
    if (has_row)
        canvas_centre(canvas, row_at(canvas, view->item_count ? display->height - 2 : y),
                      canvas_pen(canvas, canvas->look.accent, 0), status);
    hud_draw_footer(canvas, view, display->height - 1, has_row ? "" : status);
    return y;
}

void layout_draw(Display *display, const View *view) {
    if (display->page != view->page)
        display->scroll = 0;
    display->page = view->page;
    Canvas *canvas = &display->canvas;
    canvas_begin(canvas, view->look);
    // A player who is steering needs the whole board more than the whole notice.
    bool in_play = view->layout == LAYOUT_BOARD && (view->board.moving || view->board.countdown);
    display->height = canvas->height - (in_play ? 0 : hud_notice_rows(canvas, view));
    int taken = 0;
    if (view->layout == LAYOUT_TITLE)
        draw_title(display, view);
    else if (view->layout == LAYOUT_MENU)
        draw_menu(display, view);
    else
        taken = draw_game(display, view);
    hud_draw_notice(canvas, view, canvas->height - taken);
    canvas_show(canvas);
}
