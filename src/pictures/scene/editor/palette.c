#include "scene/editor/palette.h"

enum { LABEL_SIZE = 11, LABEL_LINE = 14 }; // points

static void draw_button(Canvas *canvas, int index, Box room, float label_size) {
    const Easel *easel = canvas->view->easel;
    const PaletteButton *button = &easel->buttons[index];
    const Look *look = canvas->look;
    float pt = canvas->pt;
    bool is_lit =
        canvas_target(canvas, room, (Input){.kind = INPUT_CHOOSE, .index = index}) && !canvas->bare;
    Box box = box_inset(room, 1.5F * pt, 1.5F * pt);
    draw_box(canvas, box, canvas_rounding(canvas, 9),
             button->on ? look->accent : canvas_raised(canvas, is_lit ? 0.2F : 0.09F));
    Rgb ink = button->on                 ? look->page
              : button->is_idle          ? canvas_raised(canvas, 0.4F)
              : button->icon == ICON_TRY ? look->accent
                                         : look->text;
    Box picture = box_inset(box, 0, 3 * pt);
    if (label_size > 0) {
        Type type = aligned(type_regular(canvas, label_size, ink), ALIGN_CENTRE);
        draw_text(canvas, button->label, cut_bottom(&picture, LABEL_LINE * pt), type);
    }
    float size = MIN(MIN(picture.width - 8 * pt, picture.height - pt), 32 * pt);
    draw_button_icon(canvas, button, box_centre(picture), size, ink);

    Type key = type_bold(canvas, 10, button->on ? look->page : look->faint);
    // An action's drawing leaves its corners free.
    float beside = (box.width - (button->tray == TRAY_ACTIONS ? size / 2 : size)) / 2 - 4 * pt;
    if (easel->shows_keys && text_width(canvas, button->key_name, key) <= beside)
        draw_text(canvas, button->key_name, (Box){box.x + 4 * pt, box.y + 3 * pt, beside, 12 * pt},
                  key);
}

// The size in points at which a button's label fits, or 0 if its picture must do alone.
static float label_size(const Canvas *canvas, const char *label, Vec size) {
    for (int points = LABEL_SIZE; points >= LABEL_SIZE - 2 && size.y >= 40 * canvas->pt; points--)
        if (text_width(canvas, label, type_regular(canvas, points, BLACK)) <=
            size.x - 5 * canvas->pt)
            return points;
    return 0;
}

void draw_tray(Canvas *canvas, Tray tray, Box box, int across, Vec size) {
    const Easel *easel = canvas->view->easel;
    int first = 0, count = 0;
    float points = LABEL_SIZE;
    while (easel->buttons[first].tray != tray)
        first++;
    for (; first + count < easel->button_count && easel->buttons[first + count].tray == tray;
         count++)
        points = MIN(points, label_size(canvas, easel->buttons[first + count].label, size));
    across = MIN(across, count);
    float left = box.x + (box.width - across * size.x) / 2;
    for (int i = 0; i < count; i++) {
        int column = i % across, row = i / across;
        draw_button(canvas, first + i,
                    (Box){left + column * size.x, box.y + row * size.y, size.x, size.y}, points);
    }
}
