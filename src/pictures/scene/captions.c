#include "scene/captions.h"

// In points.
enum { SMALLEST_TYPE = 11, LARGE_TYPE = 15, PROMPT_TYPE = 17, ENDING_TYPE = 21 };
enum { WIDEST = 620, SIDE_PADDING = 12, PADDING = 5, MARGIN = 3 };

static Type type_of(const Canvas *canvas, const Caption *caption) {
    const Look *look = canvas->look;
    if (caption->kind == CAPTION_ENDING)
        return aligned(type_regular(canvas, caption->points, look->alert), ALIGN_CENTRE);
    Rgb colour = caption->kind == CAPTION_NOTICE   ? look->page
                 : caption->kind == CAPTION_PROMPT ? look->accent
                                                   : look->text;
    return aligned((caption->kind == CAPTION_QUIET ? type_regular
                                                   : type_bold)(canvas, caption->points, colour),
                   ALIGN_CENTRE);
}

static Vec size_within(const Canvas *canvas, const Caption *caption, float width) {
    float pt = canvas->pt, sides = 2 * SIDE_PADDING * pt;
    Type type = type_of(canvas, caption);
    width =
        MIN(ceilf(text_width(canvas, caption->text, type)) + 1, MIN(width - sides, WIDEST * pt));
    return (Vec){width + sides,
                 paragraph_height(canvas, caption->text, width, type) + 2 * PADDING * pt};
}

static bool settle_in(const Canvas *canvas, Caption *caption, Box *pocket) {
    float pt = canvas->pt;
    if (word_width(canvas, caption->text, type_of(canvas, caption)) + 2 * SIDE_PADDING * pt + 2 >
        pocket->width)
        return false;
    Vec size = size_within(canvas, caption, pocket->width);
    if (size.y > pocket->height)
        return false;
    // It keeps near the board in a deep pocket, and to the middle of a shallow one.
    Box place = cut_top(pocket, MIN(pocket->height, size.y + 28 * pt));
    caption->box = box_around(box_centre(place), size.x, size.y);
    return true;
}

bool caption_settle(const Canvas *canvas, Caption *caption, Box pockets[], int count) {
    if (!*caption->text)
        return true;
    int largest = caption->kind == CAPTION_ENDING   ? ENDING_TYPE
                  : caption->kind == CAPTION_PROMPT ? PROMPT_TYPE
                                                    : LARGE_TYPE;
    for (int points = largest; points >= SMALLEST_TYPE; points -= 2) {
        caption->points = points;
        for (int i = 0; i < count; i++)
            if (settle_in(canvas, caption, &pockets[i]))
                return true;
    }
    return false;
}

void caption_cut_in(const Canvas *canvas, Caption *caption, Box *room) {
    if (!*caption->text)
        return;
    float margins = 2 * MARGIN * canvas->pt, width = room->width - 2 * margins;
    caption->points = LARGE_TYPE;
    Vec size = size_within(canvas, caption, width);
    while (size.y > room->height / 5 && caption->points > SMALLEST_TYPE) {
        caption->points -= 2;
        size = size_within(canvas, caption, width);
    }
    size.y = MIN(size.y, room->height / 2);
    caption->box = box_around(box_centre(cut_bottom(room, size.y + margins)), size.x, size.y);
}

void draw_caption(Canvas *canvas, const Caption *caption) {
    if (!*caption->text)
        return;
    float pt = canvas->pt;
    if (caption->kind == CAPTION_NOTICE)
        draw_box(canvas, caption->box, canvas_rounding(canvas, 15), canvas->look->text);
    Box lines = box_inset(caption->box, SIDE_PADDING * pt - 0.01F, PADDING * pt);
    draw_clip(canvas, caption->box);
    draw_paragraph(canvas, caption->text, &lines, type_of(canvas, caption));
    draw_clip(canvas, canvas->surface);
}

Caption notice_at_foot(const Canvas *canvas, Box *room) {
    Caption notice = {.text = canvas->view->notice, .kind = CAPTION_NOTICE};
    caption_cut_in(canvas, &notice, room);
    return notice;
}
