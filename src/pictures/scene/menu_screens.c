// The title, and the plain menus that it leads to.
#include "scene/screens.h"

#include "scene/hud.h"
#include "scene/menu_column.h"
#include "scene/qr.h"

#include "scene/captions.h"
#include "scene/scenery/scenery.h"
#include "scene/wordmark.h"

enum { PANEL_WIDTH = 292, COLUMN_WIDTH = 600, GRID_WIDTH = 860, HELP_MARGIN = 16 }; // points

static Type help_type(const Canvas *canvas) {
    return type_regular(canvas, 13, canvas->look->faint);
}

// Takes its room from the foot of a box.
static void draw_help(Canvas *canvas, Box *box, float inset, Align align) {
    float height = menu_help_height(canvas, box->width - 2 * inset, help_type(canvas));
    Box lines = box_inset(cut_bottom(box, height + HELP_MARGIN * canvas->pt), inset,
                          HELP_MARGIN * canvas->pt / 2);
    draw_paragraph(canvas, menu_help(canvas->view), &lines, aligned(help_type(canvas), align));
}

static void draw_title_panel(Canvas *canvas, Box panel) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    draw_wordmark(canvas, cut_top(&panel, CLAMP(panel.height * 0.2F, 56 * pt, 124 * pt)));

    canvas->frame.menu = panel;
    if (canvas->bare)
        return;
    if (panel.height > 400 * pt)
        draw_help(canvas, &panel, 0, ALIGN_CENTRE);
    MenuStyle style = {CLAMP(panel.height / pt / MAX(1, view->item_count) - 0.5F, 30, 44), false,
                       true};
    draw_menu(canvas, panel, style);
}

// The menu has one side of the screen, or its foot, and a game plays in the rest.
void draw_title_screen(Canvas *canvas) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    Box field = canvas->surface;
    bool upright = field.width < 560 * pt && field.height > field.width;
    Box panel = upright ? cut_bottom(&field, field.height * 0.68F)
                        : cut_left(&field, MAX(PANEL_WIDTH * pt, field.width * 0.28F));
    if (view->board.game) {
        Stage stage = stage_fit(canvas, box_inset(field, 6 * pt, 6 * pt));
        draw_stage(&stage);
    }
    draw_box(canvas, panel, 0, canvas->look->page);
    // It lies on the game that plays behind, which nobody is steering.
    Box news = {field.x, field.y, field.width, 2 * field.height};
    Caption notice = notice_at_foot(canvas, &news);
    notice.box.y = field.y + MIN(12 * pt, (field.height - notice.box.height) / 2);
    draw_caption(canvas, &notice);
    Box edge = upright ? cut_top(&panel, 4 * pt) : cut_right(&panel, 4 * pt);
    draw_box(canvas, edge, 0,
             canvas->look->style->is_soft ? canvas->look->wall : canvas->look->grid);

    panel =
        box_around(box_centre(panel), MIN(panel.width - 40 * pt, 340 * pt), panel.height - 16 * pt);
    draw_hints(canvas, box_inset(cut_bottom(&panel, hint_rows(canvas, panel.width + 32 * pt) *
                                                        HINT_ROW * pt),
                                 -16 * pt, 0));
    draw_title_panel(canvas,
                     box_around(box_centre(panel), panel.width, MIN(panel.height, 680 * pt)));
}

// With room to spare, a menu is a card that lies on the field. Returns the inside of it.
static Box draw_menu_card(Canvas *canvas, Box area, float width, float height) {
    const Look *look = canvas->look;
    float pt = canvas->pt, round = canvas_rounding(canvas, 22);
    draw_clip(canvas, area);
    draw_tiled_floor(canvas, area, (Vec){area.width / 2, 0}, roundf(look->style->cell_size * pt));
    draw_clip(canvas, canvas->surface);
    cut_top(&area, 54 * pt);
    Box card = cut_top(&area, MIN(area.height - 22 * pt, height + 20 * pt));
    card = box_around(box_centre(card), width + 48 * pt, card.height);
    draw_mascot(canvas, (Vec){card.x + card.width - 70 * pt, card.y}, 34 * pt);
    draw_veil(canvas, (Box){card.x, card.y + 5 * pt, card.width, card.height}, round, BLACK, 0.2F);
    draw_box(canvas, card, round, look->page);
    cut_top(&card, 20 * pt);
    return box_inset(card, 24 * pt, 0);
}

void draw_menu_screen(Canvas *canvas) {
    const View *view = canvas->view;
    const Look *look = canvas->look;
    float pt = canvas->pt;
    Box rest = canvas->surface;
    if (canvas->bare)
        return;
    bool roomy = rest.height > 520 * pt;
    draw_hints(canvas, cut_bottom(&rest, (hint_rows(canvas, rest.width) * HINT_ROW + 14) * pt));

    Caption notice = notice_at_foot(canvas, &rest);
    draw_caption(canvas, &notice);

    MenuStyle style = {.row = roomy ? 46 : 40};
    Type subtitle = type_regular(canvas, 15, look->faint);
    float width = MIN(rest.width - 32 * pt, COLUMN_WIDTH * pt);
    if (view_has_pictures(view) || view->qr.side)
        width = CLAMP(rest.width - 96 * pt, width, GRID_WIDTH * pt);
    float foot = menu_help_height(canvas, width - 32 * pt, help_type(canvas)) + HELP_MARGIN * pt;
    bool is_long = text_width(canvas, view->title, type_bold(canvas, 21, 0)) > width - 32 * pt;
    float heading = (is_long ? 72 : 44) * pt;
    float top = heading + (roomy ? 10 : 4) * pt +
                paragraph_height(canvas, view->subtitle, width - 32 * pt, subtitle);
    float height = top + MAX(menu_height(canvas, width, style), qr_room(canvas)) + foot + 1;
    if (roomy && rest.width > width + 80 * pt && look->style->is_soft &&
        look->field != look->page) {
        rest = draw_menu_card(canvas, rest, width, height);
    } else {
        cut_top(&rest, (roomy ? 28 : 8) * pt);
        rest = (Box){(rest.width - width) / 2, rest.y, width, MIN(rest.height, height)};
    }

    Box head = box_inset(cut_top(&rest, top), 16 * pt, 0);
    draw_text(canvas, view->title, cut_top(&head, heading), type_bold(canvas, 30, look->text));
    draw_paragraph(canvas, view->subtitle, &head, subtitle);
    draw_help(canvas, &rest, 16 * pt, ALIGN_LEFT);
    draw_qr(canvas, &rest);
    draw_menu(canvas, rest, style);
}
