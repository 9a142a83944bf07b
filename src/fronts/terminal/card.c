#include "terminal/card.h"

#include "base/memory.h"
#include "terminal/hud.h"
#include "terminal/menu_rows.h"

// In columns. The sides are the frame and a blank, twice.
enum { WORDY_WIDTH = 32, PLAIN_WIDTH = 20, SIDES = 4 };

int card_best_width(Sheet *sheet, const View *view, TextCard card) {
    int list = menu_rows_measure(sheet, view, MIN(sheet->width - SIDES, 2 * WORDY_WIDTH)).x;
    return MIN(MAX(list, *card.subtitle ? WORDY_WIDTH : PLAIN_WIDTH) + SIDES, sheet->width);
}

int card_least_width(const View *view, TextCard card) {
    int least = MAX(PLAIN_WIDTH, MAX(word_columns(card.title), word_columns(card.subtitle)));
    for (int i = 0; i < view->item_count; i++)
        least = MAX(least, word_columns(view->items[i].label) + 3);
    return least + SIDES;
}

// The foot holds the help of the item with the focus, or else the status.
static int foot_rows(const View *view, int width) {
    return MAX(hud_help_rows(view, width), sheet_rows(view->status, width));
}

static int least_height(Sheet *sheet, const View *view, TextCard card, int width) {
    return 2 + sheet_rows(card.title, width) + sheet_rows(card.subtitle, width) +
           menu_rows_height(sheet, view, width) + foot_rows(view, width);
}

int card_height(Sheet *sheet, const View *view, TextCard card, int width, int most) {
    int height = least_height(sheet, view, card, width - SIDES);
    height += hud_match_rows(view, most - height);
    return height + (height < most && (*card.title || *card.subtitle));
}

void card_draw(TextDisplay *display, const View *view, TextCard card, Rect box) {
    Sheet *sheet = &display->sheet;
    const Look *look = &sheet->look;
    Pen strong = sheet_pen(sheet, look->accent, BOLD), faint = sheet_pen(sheet, look->faint, 0);
    sheet_frame(sheet, box, faint);
    Rect rest = {box.x + SIDES / 2, box.y + 1, box.width - SIDES, box.height - 2};
    int spare = box.height - least_height(sheet, view, card, rest.width);
    take_rows(&rest, sheet_paragraph(sheet, rest, strong, true, card.title));
    take_rows(&rest, sheet_paragraph(sheet, rest,
                                     view->new_best ? strong : sheet_pen(sheet, look->text, 0),
                                     true, card.subtitle));
    int tally = hud_match_rows(view, spare);
    hud_draw_match(sheet, view, take_rows(&rest, tally));
    take_rows(&rest, spare > tally);

    // The buttons matter more than their help.
    int rows = CLAMP(rest.height - menu_rows_height(sheet, view, rest.width), 0,
                     foot_rows(view, rest.width));
    const char *help = view->focus >= 0 ? view->items[view->focus].help : "";
    menu_rows_draw(sheet, view, take_rows(&rest, rest.height - rows), &display->scroll);
    if (sheet_rows(*help ? help : view->status, rest.width) <= rows)
        sheet_paragraph(sheet, rest, faint, true, *help ? help : view->status);
}
