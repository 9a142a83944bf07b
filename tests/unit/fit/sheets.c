#include "sheets.h"

#include "unit.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static char *text_of(const Sheet *sheet) {
    char *text = allocate((size_t)sheet->height, 4 * (size_t)sheet->width + 2), *at = text;
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        if (sheet->glyphs[i].code)
            at += utf8_put(at, sheet->glyphs[i].code);
        if (sheet->glyphs[i].mark)
            at += utf8_put(at, sheet->glyphs[i].mark);
        if ((i + 1) % sheet->width == 0)
            *at++ = '\n';
    }
    return text;
}

// Returns what the reading's lines point into, to free().
static char *draw(Reading *reading, TextDisplay *display, const View *view) {
    layout_draw(display, view);
    char *text = text_of(&display->sheet);
    reading->count = 0;
    for (char *line = text, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = '\0';
        reading_add(reading, line);
    }
    return text;
}

void display_close_sheet(TextDisplay *display) {
    sheet_release(&display->sheet);
    free(display->board.stamps);
    free(display->preview.stamps);
}

bool board_is_clear(const TextDisplay *display, const View *view) {
    TextDisplay alone = {.sheet = {.has_utf8 = true, .colours = 256}, .board = display->board};
    alone.board.stamps = NULL;
    alone.board.capacity = 0;
    const Sheet *sheet = &display->sheet;
    sheet_resize(&alone.sheet, sheet->width, sheet->height);
    sheet_begin(&alone.sheet, view->look);
    board_draw(&alone.board, &alone.sheet, view, false);
    Rect box = alone.board.box;
    bool is_clear = box.x >= 0 && box.y >= 0 && box.x + box.width <= sheet->width &&
                    box.y + box.height <= sheet->height;
    // Its first and last rows may carry words.
    for (int y = box.y + 1; is_clear && y < box.y + box.height - 1; y++)
        is_clear = memcmp(sheet->glyphs + y * sheet->width + box.x,
                          alone.sheet.glyphs + y * sheet->width + box.x,
                          (size_t)box.width * sizeof(Glyph)) == 0;
    display_close_sheet(&alone);
    return is_clear;
}

// Each is reached by the focus alone. All of a card must be in sight at once.
static void check_items(Reading *reading, TextDisplay *display, View view) {
    char *text = NULL;
    for (int i = 0; i < view.item_count; i++) {
        const ViewItem *item = &view.items[i];
        if (!reading_has_item(reading, item) && !view_has_a_game(&view)) {
            view.focus = focus_near(&view, i);
            free(text);
            text = draw(reading, display, &view);
            if (view.focus >= 0)
                reading_expect(reading, "help", view.items[view.focus].help);
        }
        if (!reading_has_item(reading, item))
            reading_fault(reading, "an item is cut or out of reach: %s",
                          item->cell_count ? item->cells[0] : item->label);
    }
    free(text);
}

static void check_game(Reading *reading, const TextDisplay *display, const View *view) {
    const BoardView *board = &view->board;
    reading_expect_game(reading, view);
    bool is_marked = board->intro_count > 0 || board->countdown > 0 ||
                     view->ending.title_place == TITLE_ON_FIELD;
    if (!is_marked && display->board.box.height > 0 && !board_is_clear(display, view))
        reading_fault(reading, "something lies on the board");
}

char *check_sheet(Reading *reading, const View *view, Point size) {
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    TextDisplay display = {.sheet = {.has_utf8 = true, .colours = 256}};
    sheet_resize(&display.sheet, size.x, size.y);
    char *text = draw(reading, &display, view), *picture = text_of(&display.sheet);
    bool is_map = view->layout == LAYOUT_MAP, is_board = view->layout == LAYOUT_BOARD;
    if (!is_map && view->ending.title_place != TITLE_IN_SCORE)
        reading_expect(reading, "title", view->title);
    reading_expect(reading, "subtitle", view->subtitle);
    if ((is_board && !(view->easel && *view->notice)) || is_map)
        reading_expect(reading, "status", view->status);
    // Hints give way to a whole board and to a notice, and a notice to a whole board in motion.
    bool is_full = is_board && display.board.box.height + 8 > size.y;
    if (!is_full || !(view->board.moving || view->board.countdown))
        reading_expect(reading, "notice", view->notice);
    if (!is_full && !(is_board && *view->notice) && view->layout != LAYOUT_DIALOG &&
        view->layout != LAYOUT_RESULT)
        reading_expect_hints(reading, view);
    if (view_has_a_game(view) && !view->easel)
        check_game(reading, &display, view);
    if (view->focus >= 0 && !view_has_a_game(view) && !is_map)
        reading_expect(reading, "help", view->items[view->focus].help);
    for (int i = 0; is_map && i < view->stat_count; i++)
        reading_expect(reading, "stat", view->stats[i].value);
    for (int i = 0; is_map && i < view->item_count - 1; i++)
        if (view->items[i].on)
            reading_expect(reading, "chosen place", view->items[i].label);
    for (int i = 0; view->easel && i < view->easel->button_count; i++)
        if (view->easel->buttons[i].tray == TRAY_ACTIONS &&
            view->easel->buttons[i].icon != ICON_ZOOM)
            reading_expect(reading, "tool", view->easel->buttons[i].label);
    if (!is_map)
        check_items(reading, &display, *view);
    free(text);
    display_close_sheet(&display);
    return picture;
}
