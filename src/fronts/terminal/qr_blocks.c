#include "terminal/qr_blocks.h"

#include "base/memory.h"

enum { MARGIN = 2, NARROWEST_LIST = 36, HEAD_ROWS = 3, FOOT_ROWS = 2 };

static int across(QrCode qr) {
    return qr.side + 2 * MARGIN;
}

static int rows_of(QrCode qr) {
    return (across(qr) + 1) / 2;
}

int qr_blocks_width(const Sheet *sheet, const View *view) {
    int width = across(view->qr) + 3;
    bool fits = width + NARROWEST_LIST <= sheet->width &&
                HEAD_ROWS + rows_of(view->qr) + FOOT_ROWS <= sheet->height;
    return view->qr.side && sheet->has_utf8 && fits ? width : 0;
}

void qr_blocks_draw(Sheet *sheet, const View *view, Rect box) {
    // The light modules are the ink, so that it is right too on a dark terminal with no colours.
    static const char *const blocks[] = {"█", "▄", "▀", " "};
    QrCode qr = view->qr;
    if (!qr_blocks_width(sheet, view))
        return;
    int top = MIN(box.y, sheet->height - FOOT_ROWS - rows_of(qr));
    for (int row = 0; row < rows_of(qr); row++) {
        for (int x = -MARGIN, y = 2 * row - MARGIN; x < qr.side + MARGIN; x++)
            sheet_write(sheet, box.x + MARGIN + x, top + row, 1, (Pen){0xffffff, 0x000000, 0},
                        blocks[qr_is_dark(qr, x, y) + 2 * qr_is_dark(qr, x, y + 1)]);
    }
}
