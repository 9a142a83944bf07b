#include "scene/qr.h"

enum { SIDE = 224, GAP = 16, NARROWEST_LIST = 300 }; // points
enum { MARGIN = 4 };                                 // modules

float qr_room(const Canvas *canvas) {
    return canvas->view->qr.side ? SIDE * canvas->pt : 0;
}

static Box take_room(const Canvas *canvas, Box *menu) {
    float gap = GAP * canvas->pt, side = MIN(qr_room(canvas), menu->height);
    if (menu->width - side - gap >= NARROWEST_LIST * canvas->pt) {
        Box column = cut_right(menu, side);
        cut_right(menu, gap);
        return cut_top(&column, side + gap / 2);
    }
    Box foot = cut_bottom(menu, MIN(side, menu->height * 0.4F));
    cut_bottom(menu, gap / 2);
    return foot;
}

void draw_qr(Canvas *canvas, Box *menu) {
    QrCode qr = canvas->view->qr;
    if (!qr.side)
        return;
    Box room = take_room(canvas, menu);
    int across = qr.side + 2 * MARGIN;
    float module = MAX(1, floorf(MIN(room.width, room.height) / across));
    Box paper = box_around(box_centre(room), across * module, across * module);
    paper = (Box){floorf(paper.x), floorf(paper.y), paper.width, paper.height};
    draw_box(canvas, paper, canvas_rounding(canvas, 11), WHITE);
    paper = box_inset(paper, MARGIN * module, MARGIN * module);
    for (int y = 0; y < qr.side; y++)
        for (int x = 0; x < qr.side; x++)
            if (qr_is_dark(qr, x, y))
                draw_box(canvas, (Box){paper.x + x * module, paper.y + y * module, module, module},
                         0, BLACK);
}
