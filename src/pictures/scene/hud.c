#include "scene/hud.h"

enum { HINT_PADDING = 7, KEY_PADDING = 6, TIMELINE_REACH = 20 }; // points

static float key_width(const Canvas *canvas, const Hint *hint) {
    if (!*hint->key_name)
        return 0;
    float name = text_width(canvas, hint->key_name, type_bold(canvas, 12, BLACK));
    return MAX(20 * canvas->pt, name + 2 * KEY_PADDING * canvas->pt);
}

static float hint_width(const Canvas *canvas, const Hint *hint) {
    return key_width(canvas, hint) +
           text_width(canvas, hint->label, type_regular(canvas, 13, BLACK)) +
           (KEY_PADDING + 2 * HINT_PADDING) * canvas->pt;
}

// Where a row of hints that starts at `first` ends, and how wide it is.
static int hint_row_end(const Canvas *canvas, int first, float room, float *width) {
    const View *view = canvas->view;
    int end = first;
    for (*width = 0; end < view->hint_count; end++) {
        float next = hint_width(canvas, &view->hints[end]);
        if (end > first && *width + next > room)
            break;
        *width += next;
    }
    return end;
}

int hint_rows(const Canvas *canvas, float width) {
    int rows = 0;
    float taken;
    for (int i = 0; i < canvas->view->hint_count && !canvas->bare; rows++)
        i = hint_row_end(canvas, i, width, &taken);
    return rows;
}

static void draw_hint(Canvas *canvas, const Hint *hint, Box box) {
    const Look *look = canvas->look;
    float pt = canvas->pt;
    bool lit =
        hint->key && canvas_target(canvas, box, (Input){.kind = INPUT_KEY, .key = hint->key});
    if (lit)
        draw_box(canvas, box, canvas_rounding(canvas, 8), canvas_raised(canvas, 0.1F));
    cut_left(&box, HINT_PADDING * pt);
    Box key = cut_left(&box, key_width(canvas, hint));
    key = box_around(box_centre(key), key.width, 20 * pt);
    draw_box(canvas, key, canvas_rounding(canvas, 5),
             lit ? look->accent : canvas_raised(canvas, 0.15F));
    draw_label(canvas, hint->key_name, box_centre(key),
               type_bold(canvas, 12, lit ? look->page : look->text));
    cut_left(&box, KEY_PADDING * pt);
    draw_text(canvas, hint->label, box, type_regular(canvas, 13, lit ? look->text : look->faint));
}

void draw_hints(Canvas *canvas, Box box) {
    float height = HINT_ROW * canvas->pt;
    int rows = MIN(hint_rows(canvas, box.width), (int)(box.height / height + 0.01F));
    box = box_around(box_centre(box), box.width, rows * height);
    for (int i = 0; rows > 0; rows--) {
        float width;
        int end = hint_row_end(canvas, i, box.width, &width);
        Box row = box_around(box_centre(cut_top(&box, height)), MIN(width, box.width), height);
        for (; i < end; i++) {
            const Hint *hint = &canvas->view->hints[i];
            draw_hint(canvas, hint, cut_left(&row, MIN(hint_width(canvas, hint), row.width)));
        }
    }
}

float timeline_part(const Canvas *canvas, Box target) {
    Box track = box_inset(target, TIMELINE_REACH * canvas->pt, 0);
    return unit_clamp((canvas->pointer.x - track.x) / MAX(track.width, 1));
}

void draw_timeline(Canvas *canvas, Box box) {
    float pt = canvas->pt, round = canvas_rounding(canvas, 7);
    Box track = box_around(box_centre(box), box.width - 14 * pt, 5 * pt);
    draw_box(canvas, track, round, canvas_raised(canvas, 0.2F));
    canvas_target(canvas, box_inset(track, -TIMELINE_REACH * pt, -TIMELINE_REACH * pt),
                  (Input){.kind = INPUT_SEEK});
    track.width *= unit_clamp(canvas->view->board.timeline);
    draw_box(canvas, track, round, canvas->look->accent);
    Vec knob = {track.x + track.width, track.y + track.height / 2};
    draw_box(canvas, box_around(knob, 14 * pt, 14 * pt), round, canvas->look->accent);
}

void draw_countdown(Canvas *canvas, Vec at) {
    float side = COUNTDOWN_SIDE * canvas->pt;
    draw_veil(canvas, box_around(at, side, side), canvas_rounding(canvas, 42), canvas->look->page,
              0.88F);
    draw_label(canvas, (char[]){(char)('0' + canvas->view->board.countdown), '\0'}, at,
               type_bold(canvas, 48, canvas->look->accent));
}
