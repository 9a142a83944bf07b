#include "scene/messages.h"

// In points.
enum { SMALLEST_TYPE = 11, LARGE_TYPE = 15, PROMPT_TYPE = 17, ENDING_TYPE = 21 };
enum { WIDEST = 620, SIDE_PADDING = 12, PADDING = 5, MARGIN = 3 };

static Type type_of(const Canvas *canvas, const Message *message) {
    const Look *look = canvas->look;
    if (message->kind == MESSAGE_ENDING)
        return aligned(type_regular(canvas, message->points, look->alert), ALIGN_CENTRE);
    Rgb colour = message->kind == MESSAGE_NOTICE   ? look->page
                 : message->kind == MESSAGE_PROMPT ? look->accent
                                                   : look->text;
    return aligned((message->kind == MESSAGE_QUIET ? type_regular
                                                   : type_bold)(canvas, message->points, colour),
                   ALIGN_CENTRE);
}

static Vec size_within(const Canvas *canvas, const Message *message, float width) {
    float pt = canvas->pt, sides = 2 * SIDE_PADDING * pt;
    Type type = type_of(canvas, message);
    width =
        MIN(ceilf(text_width(canvas, message->text, type)) + 1, MIN(width - sides, WIDEST * pt));
    return (Vec){width + sides,
                 paragraph_height(canvas, message->text, width, type) + 2 * PADDING * pt};
}

static bool settle_in(const Canvas *canvas, Message *message, Box *pocket) {
    float pt = canvas->pt;
    if (word_width(canvas, message->text, type_of(canvas, message)) + 2 * SIDE_PADDING * pt + 2 >
        pocket->width)
        return false;
    Vec size = size_within(canvas, message, pocket->width);
    if (size.y > pocket->height)
        return false;
    // It keeps near the board in a deep pocket, and to the middle of a shallow one.
    Box place = cut_top(pocket, MIN(pocket->height, size.y + 28 * pt));
    message->box = box_around(box_centre(place), size.x, size.y);
    return true;
}

bool message_settle(const Canvas *canvas, Message *message, Box pockets[], int count) {
    if (!*message->text)
        return true;
    int largest = message->kind == MESSAGE_ENDING   ? ENDING_TYPE
                  : message->kind == MESSAGE_PROMPT ? PROMPT_TYPE
                                                    : LARGE_TYPE;
    for (int points = largest; points >= SMALLEST_TYPE; points -= 2) {
        message->points = points;
        for (int i = 0; i < count; i++)
            if (settle_in(canvas, message, &pockets[i]))
                return true;
    }
    return false;
}

void message_cut_in(const Canvas *canvas, Message *message, Box *room) {
    if (!*message->text)
        return;
    float margins = 2 * MARGIN * canvas->pt, width = room->width - 2 * margins;
    message->points = LARGE_TYPE;
    Vec size = size_within(canvas, message, width);
    while (size.y > room->height / 5 && message->points > SMALLEST_TYPE) {
        message->points -= 2;
        size = size_within(canvas, message, width);
    }
    size.y = MIN(size.y, room->height / 2);
    message->box = box_around(box_centre(cut_bottom(room, size.y + margins)), size.x, size.y);
}

void draw_message(Canvas *canvas, const Message *message) {
    if (!*message->text)
        return;
    float pt = canvas->pt;
    if (message->kind == MESSAGE_NOTICE)
        draw_box(canvas, message->box, canvas_rounding(canvas, 15), canvas->look->text);
    Box lines = box_inset(message->box, SIDE_PADDING * pt - 0.01F, PADDING * pt);
    draw_clip(canvas, message->box);
    draw_paragraph(canvas, message->text, &lines, type_of(canvas, message));
    draw_clip(canvas, canvas->surface);
}

Message notice_at_foot(const Canvas *canvas, Box *room) {
    Message notice = {.text = canvas->view->notice, .kind = MESSAGE_NOTICE};
    message_cut_in(canvas, &notice, room);
    return notice;
}
