#include "terminal/campaign_map.h"

#include "app/constellation.h"
#include "base/memory.h"
#include "terminal/hud.h"
#include "terminal/menu_rows.h"

enum { WORDS_WIDTH = 72 };

static Point star_at(Rect box, int stage) {
    Point at = constellation_star(stage);
    return (Point){box.x + at.x * (box.width - 1) / CONSTELLATION_WIDTH,
                   box.y +
                       (at.y * (box.height - 1) + CONSTELLATION_HEIGHT / 2) / CONSTELLATION_HEIGHT};
}

// The stars lie on a band of the snake's colour, or else on a dotted line.
static void draw_constellation(Sheet *sheet, const View *view, Rect box) {
    const Look *look = &sheet->look;
    Rgb band = sheet_is_rich(sheet) && look->scenery ? look->grid : look->page;
    Pen pen = {look->faint, band, 0};
    for (int i = 1; i < STAGE_COUNT; i++) {
        Point from = star_at(box, i - 1),
              to = star_at(box, i < STAGE_COUNT - 1 ? i : CONSTELLATION_NECK);
        for (int part = 0; part <= 6; part++)
            sheet_write(sheet, (from.x * part + to.x * (6 - part) + 3) / 6 - (band != look->page),
                        (from.y * part + to.y * (6 - part) + 3) / 6, 3, pen,
                        band == look->page ? "." : "   ");
    }
    for (int i = 0; i < STAGE_COUNT; i++) {
        Point at = star_at(box, i);
        if (view->campaign.medals[i])
            campaign_draw_medal(sheet, at, view->campaign.medals[i], band);
        else
            sheet_write(sheet, at.x, at.y, 1, pen, "o");
    }
}

void campaign_draw_finale(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    Rect box = {.width = MIN(sheet->width - 2, WORDS_WIDTH)};
    box.x = (sheet->width - box.width) / 2;
    Pen pen = sheet_pen(sheet, sheet->look.text, 0);
    int story = sheet_paragraph(sheet, box, pen, true, view->subtitle);
    Point menu = menu_rows_measure(sheet, view, box.width);
    int spare = display->height - 2 - story - menu.y, sky = spare < 8 ? 0 : MIN(spare - 2, 12);
    box.y = MAX(0, spare - sky - 2) / 2;
    if (sky)
        draw_constellation(sheet, view, (Rect){box.x, box.y, box.width, sky});
    box.y += sky ? sky + 1 : 0;
    sheet_centre(sheet, box, sheet_pen(sheet, sheet->look.accent, BOLD), view->title);
    box.y++;
    box.height = CLAMP(display->height - 2 - box.y, 0, story);
    sheet_paragraph(sheet, box, pen, true, view->subtitle);
    int y = box.y + box.height + (spare > 0);
    menu_rows_draw(sheet, view,
                   (Rect){(sheet->width - menu.x) / 2, y, menu.x, display->height - 1 - y},
                   &display->scroll);
    hud_draw_footer(sheet, view, display->height);
}
