#include "terminal/twist_panels.h"

#include "app/placing.h"
#include "app/showcase.h"
#include "base/memory.h"

#include <stdlib.h>

// Two fit side by side in 80 columns. The margins are the frame and the gaps.
enum { PANEL_WIDTH = 40, WIDE_PANEL = 52, MARGINS = 4 };

static void draw_picture(Sheet *sheet, const View *view, int twist, Point at, Scale scale) {
    Showcase showcase;
    showcase_open(&showcase, twist, view);
    BoardWindow window = {.scale = scale,
                          .box = {at.x, at.y, 0, 0},
                          .visible = {0, 0, SHOWCASE_WIDTH, SHOWCASE_HEIGHT}};
    board_draw(&window, sheet, &showcase.view, false);
    free(window.stamps);
    showcase_close(&showcase);
}

static void draw_panel(Sheet *sheet, const View *view, const TwistIntro *intro,
                       Clearings *clearings, Rect room) {
    Scale scale = sheet->look.style->is_lettered ? SCALE_NARROW : SCALE_WIDE;
    int picture = SHOWCASE_WIDTH * (scale == SCALE_WIDE ? 2 : 1);
    bool is_roomy = view->board.intro_count < MAX_INTROS || room.width >= 2 * WIDE_PANEL;
    int width = MIN(is_roomy ? WIDE_PANEL : PANEL_WIDTH, room.width);
    Pen pen = sheet_pen(sheet, sheet->look.text, 0);
    Rect words = {.width = MAX(width - picture - MARGINS, 1)};
    words.height = sheet_paragraph(sheet, words, pen, false, intro->help);
    int height = MAX(words.height, SHOWCASE_HEIGHT) + 2;
    Area at = place_card_clear(clearings, (Area){room.x, room.y, room.width, room.height},
                               (Point){width, height});

    sheet_frame(sheet, (Rect){at.x, at.y, width, height}, sheet_pen(sheet, sheet->look.faint, 0));
    draw_picture(sheet, view, intro->twist, (Point){at.x + 1, at.y + 1}, scale);
    words.x = at.x + picture + 2;
    words.y = at.y + (height - words.height) / 2;
    char *label = text_format(" %s ", intro->label);
    sheet_write(sheet, words.x - 1, at.y, words.width, sheet_pen(sheet, sheet->look.accent, BOLD),
                label);
    free(label);
    sheet_paragraph(sheet, words, pen, false, intro->help);
}

void twist_panels_draw(Sheet *sheet, const View *view, const BoardWindow *board, Rect room) {
    const Game *game = view->board.game;
    if (view->board.intro_count == 0)
        return;
    Clearings clearings = {.count = 0};
    for (const Snake *snake = game->snakes; snake < game->snakes + game->body_count; snake++) {
        Point head = board_screen_of(board, board_point(&game->board, snake_cell(snake, 0)));
        keep_clear(&clearings, (Area){head.x, head.y, 2, 1}, 1000 * CLEAR_ALWAYS);
        keep_clear(&clearings, (Area){head.x - 6, head.y - 1, 14, 3}, CLEAR_IF_POSSIBLE);
    }
    keep_clear(&clearings, (Area){board->box.x, board->box.y - 1, board->box.width, 2},
               4 * CLEAR_IF_EASY);
    // Three fit only if the first two keep to the sides.
    if (view->board.intro_count == MAX_INTROS)
        keep_clear(&clearings, (Area){room.x + room.width / 2, room.y, 1, room.height},
                   CLEAR_IF_POSSIBLE);
    keep_clear(&clearings, (Area){board->box.x, board->box.y, board->box.width, board->box.height},
               view->board.intro_count == MAX_INTROS || room.height > 2 * board->box.height);
    for (int i = 0; i < view->board.intro_count; i++)
        draw_panel(sheet, view, &view->board.intros[i], &clearings, room);
}
