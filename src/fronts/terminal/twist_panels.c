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

static int picture_columns(const Sheet *sheet) {
    return SHOWCASE_WIDTH * (sheet->look.style->is_lettered ? 1 : 2);
}

// One without a picture has no frame either, but for its top edge.
static void draw_panel(Sheet *sheet, const View *view, const TwistIntro *intro, Area at,
                       bool has_picture) {
    Rect words = {at.x, at.y + 1, at.width, at.height - 1};
    sheet_frame(sheet, (Rect){at.x, at.y, at.width, at.height},
                sheet_pen(sheet, sheet->look.faint, 0));
    if (has_picture) {
        draw_picture(sheet, view, intro->twist, (Point){at.x + 1, at.y + 1},
                     sheet->look.style->is_lettered ? SCALE_NARROW : SCALE_WIDE);
        words.x += picture_columns(sheet) + 2;
        words.width -= picture_columns(sheet) + MARGINS;
        words.y = at.y + (at.height - sheet_rows(intro->help, words.width)) / 2;
    } else {
        sheet_fill(sheet, words, sheet_pen(sheet, RGB_DEFAULT, 0));
    }
    char *label = text_format(" %s ", intro->label);
    sheet_write(sheet, words.x + (has_picture ? -1 : 1), at.y, words.width,
                sheet_pen(sheet, sheet->look.accent, BOLD), label);
    free(label);
    sheet_paragraph(sheet, words, sheet_pen(sheet, sheet->look.text, 0), false, intro->help);
}

static Clearings things_to_see(const View *view, const BoardWindow *board, Rect room,
                               bool with_heads) {
    const Game *game = view->board.game;
    Clearings clearings = {.count = 0};
    for (const Snake *snake = game->snakes; snake < game->snakes + game->body_count; snake++) {
        Point head = board_screen_of(board, board_point(&game->board, snake_cell(snake, 0)));
        keep_clear(&clearings, (Area){head.x, head.y, 2 * board->zoom, board->zoom},
                   with_heads ? 1000 * CLEAR_ALWAYS : CLEAR_IF_POSSIBLE);
        keep_clear(&clearings, (Area){head.x - 6, head.y - 1, 14, 3}, CLEAR_IF_POSSIBLE);
    }
    // Three fit only if the first two keep to the sides.
    if (view->board.intro_count == MAX_INTROS)
        keep_clear(&clearings, (Area){room.x + room.width / 2, room.y, 1, room.height},
                   CLEAR_IF_POSSIBLE);
    keep_clear(&clearings, (Area){board->box.x, board->box.y, board->box.width, board->box.height},
               view->board.intro_count == MAX_INTROS || room.height > 2 * board->box.height);
    return clearings;
}

// Returns whether the panels are whole, and clear of each other.
static bool place_panels(const Sheet *sheet, const View *view, Clearings clearings, Rect room,
                         bool has_picture, Area places[]) {
    bool is_roomy = view->board.intro_count < MAX_INTROS || room.width >= 2 * WIDE_PANEL;
    int width = MIN(is_roomy ? WIDE_PANEL : PANEL_WIDTH, room.width);
    int words = MAX(has_picture ? width - picture_columns(sheet) - MARGINS : width, 1);
    bool are_clear = true;
    for (int i = 0; i < view->board.intro_count; i++) {
        const char *help = view->board.intros[i].help;
        int rows = sheet_rows(help, words);
        Point size = {width, has_picture ? MAX(rows, SHOWCASE_HEIGHT) + 2 : rows + 1};
        places[i] =
            place_card_clear(&clearings, (Area){room.x, room.y, room.width, room.height}, size);
        are_clear &= size.y <= room.height && word_columns(help) <= words;
    }
    return are_clear && !clearings.has_failed;
}

void twist_panels_draw(Sheet *sheet, const View *view, const BoardWindow *board, Rect room) {
    if (view->board.intro_count == 0)
        return;
    // With pictures and then without, first clear of the heads and then over them.
    Area places[MAX_INTROS];
    // In versus a countdown follows, so the heads need not be seen yet.
    int tried = view->board.game->snake_count > 1 ? 2 : 0;
    while (!place_panels(sheet, view, things_to_see(view, board, room, tried < 2), room,
                         tried % 2 == 0, places) &&
           tried < 3)
        tried++;
    for (int i = 0; i < view->board.intro_count; i++)
        draw_panel(sheet, view, &view->board.intros[i], places[i], tried % 2 == 0);
}
