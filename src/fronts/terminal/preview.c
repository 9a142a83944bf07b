#include "terminal/preview.h"

#include "base/memory.h"
#include "terminal/palette.h"

// The narrowest holds a picture's own board, and the widest a small level.
enum { NARROWEST = 28, WIDEST = 56 };

int preview_width(const Sheet *sheet, const View *view, int list_width) {
    int spare = sheet->width - list_width - 4;
    return view_has_pictures(view) && spare >= NARROWEST ? MIN(spare, WIDEST) : 0;
}

void preview_draw(BoardWindow *window, Sheet *sheet, const View *view, Rect room) {
    const View *picture = view->focus >= 0 ? view->items[view->focus].picture.view : NULL;
    if (!picture || !picture->board.game || room.width <= 0 || room.height < 4)
        return;
    const Look menu = sheet->look;
    sheet->look = palette_adapt(picture->look, sheet->colours);
    board_place(window, sheet, picture, room);
    window->box.y = room.y;
    board_draw(window, sheet, picture, false);
    sheet->look = menu;
}
