// The campaign's map: tabs for the worlds, one world's picture, and the chosen stage. Even a bare
// scene draws it all, and the front end lays its own controls unseen over the targets.
#include "scene/screens.h"

#include "scene/campaign/road.h"
#include "scene/captions.h"
#include "scene/hud.h"
#include "scene/medal.h"
#include "scene/thumbnail.h"

enum { WIDEST = 860, MARGIN = 12, BUTTON = 44, STAT_LINE = 40 }; // points

// Returns whether it has the focus.
static bool place_item(Canvas *canvas, int index, Box box) {
    canvas_target(canvas, box, (Input){.kind = INPUT_CHOOSE, .index = index});
    return canvas->view->focus == index;
}

static void draw_focus_ring(Canvas *canvas, Box box) {
    draw_outline(canvas, box, canvas_rounding(canvas, 11), 2 * canvas->pt, canvas->look->text);
}

static void draw_tab(Canvas *canvas, int index, const char *label, Box box) {
    const Look *look = canvas->look;
    const ViewItem *item = &canvas->view->items[index];
    float pt = canvas->pt;
    bool is_focused = place_item(canvas, index, box);
    box = box_inset(box, 2 * pt, 0);
    draw_box(canvas, box, canvas_rounding(canvas, 11),
             item->on ? look->accent : canvas_raised(canvas, 0.08F));
    if (is_focused)
        draw_focus_ring(canvas, box);
    Rgb ink = item->on ? look->page : item->is_locked ? look->faint : look->text;
    box = box_inset(box, 3 * pt, 4 * pt);
    Box name = cut_top(&box, box.height * 0.55F);
    Type type = aligned(type_bold(canvas, box.width < 80 * pt ? 13 : 15, ink), ALIGN_CENTRE);
    draw_text(canvas, label, name, type);
    type = aligned(type_regular(canvas, 12, item->on ? look->page : look->faint), ALIGN_CENTRE);
    if (item->is_locked)
        draw_padlock(canvas, box_centre(box), 13 * pt, type.colour);
    else if (item->medal)
        draw_medal(canvas, item->medal, box_centre(box), 17 * pt);
    else
        draw_text(canvas, item->value, box, type_to_fit(canvas, item->value, type, box.width));
}

static bool fits_at_its_smallest(const Canvas *canvas, const char *text, float width) {
    Type type = type_to_fit(canvas, text, type_bold(canvas, 13, 0), width);
    return text_width(canvas, text, type) <= width;
}

// Where the names do not fit, only the open world has its own, and the others their numbers.
static void draw_tabs(Canvas *canvas, Box row) {
    const View *view = canvas->view;
    bool has_names = true;
    for (int i = 0; i < WORLD_COUNT; i++)
        has_names &= fits_at_its_smallest(canvas, view->items[i].label,
                                          row.width / WORLD_COUNT - 10 * canvas->pt);
    float width = row.width / (WORLD_COUNT + (has_names ? 0 : 1.5F));
    for (int i = 0; i < WORLD_COUNT; i++) {
        bool is_wide = !has_names && i == (int)view->campaign.world;
        const char number[] = {(char)('1' + i), '\0'};
        draw_tab(canvas, i, has_names || is_wide ? view->items[i].label : number,
                 cut_left(&row, is_wide ? 2.5F * width : width));
    }
}

static void draw_heading(Canvas *canvas, Box *room) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    Type faint = type_regular(canvas, 14, canvas->look->faint);
    if (room->width < 560 * pt) {
        draw_paragraph(canvas, view->subtitle, room, aligned(faint, ALIGN_CENTRE));
        cut_top(room, 6 * pt);
        return;
    }
    Box line = box_inset(cut_top(room, 44 * pt), 4 * pt, 0);
    cut_bottom(&line, 6 * pt);
    cut_left(&line,
             draw_text(canvas, view->title, line, type_bold(canvas, 26, canvas->look->text)) +
                 16 * pt);
    draw_text(canvas, view->subtitle, line,
              aligned(type_to_fit(canvas, view->subtitle, faint, line.width), ALIGN_RIGHT));
}

static void draw_line_of(Canvas *canvas, const char *text, Box *room, float points, Type type) {
    draw_text(canvas, text, cut_top(room, points * canvas->pt),
              type_to_fit(canvas, text, type, room->width));
}

static void draw_times(Canvas *canvas, Box row) {
    const View *view = canvas->view;
    float pt = canvas->pt, width = MIN(row.width / 3, 112 * pt);
    for (const Stat *stat = view->stats; stat < view->stats + view->stat_count; stat++) {
        Box box = cut_left(&row, width);
        if (stat->medal && width > 70 * pt &&
            fits_at_its_smallest(canvas, stat->label, width - 27 * pt)) {
            draw_medal(canvas, stat->medal, box_centre(cut_left(&box, 22 * pt)), 20 * pt);
            cut_left(&box, 5 * pt);
        }
        draw_line_of(canvas, stat->label, &box, 17, type_regular(canvas, 12, canvas->look->faint));
        draw_line_of(canvas, stat->value, &box, 20, type_bold(canvas, 16, canvas->look->text));
    }
}

static void draw_play_button(Canvas *canvas, Box box) {
    const Look *look = canvas->look;
    int index = canvas->view->item_count - 1;
    const ViewItem *item = &canvas->view->items[index];
    draw_box(canvas, box, canvas_rounding(canvas, 11),
             item->is_locked ? canvas_raised(canvas, 0.1F) : look->accent);
    if (place_item(canvas, index, box))
        draw_focus_ring(canvas, box);
    Type type =
        aligned(type_bold(canvas, 17, item->is_locked ? look->faint : look->page), ALIGN_CENTRE);
    draw_text(canvas, item->label, box, type_to_fit(canvas, item->label, type, box.width));
}

static void draw_start(Canvas *canvas, Box box) {
    const Board *board = &canvas->view->board.game->board;
    View picture = view_of_board(canvas->view->board.game, canvas->look);
    picture.board = canvas->view->board;
    float cell = MIN(box.width / (board->width + 0.4F), box.height / (board->height + 0.4F));
    box = box_around(box_centre(box), cell * (board->width + 0.4F), cell * (board->height + 0.4F));
    draw_picture(canvas, &picture, box, canvas->surface);
}

static void draw_words(Canvas *canvas, Box box, float size) {
    const View *view = canvas->view;
    const Look *look = canvas->look;
    draw_line_of(canvas, view->items[WORLD_COUNT + view->campaign.chosen].label, &box, 1.4F * size,
                 type_bold(canvas, size, look->text));
    draw_paragraph(canvas, view->status, &box, type_regular(canvas, 15, look->accent));
    Type faint = type_regular(canvas, 13, look->faint);
    if (paragraph_height(canvas, view->campaign.twists, box.width, faint) <=
        box.height + 2 * canvas->pt)
        draw_paragraph(canvas, view->campaign.twists, &box, faint);
}

// In a wide box the board is at one side of all the rest. In a narrow one it is beside the words.
static void draw_details(Canvas *canvas, Box box) {
    float pt = canvas->pt;
    bool is_wide = box.width >= 600 * pt;
    if (is_wide) {
        draw_start(canvas, cut_left(&box, box.height * 1.5F));
        cut_left(&box, 20 * pt);
        Box foot = cut_bottom(&box, BUTTON * pt);
        draw_play_button(canvas, cut_right(&foot, MIN(150 * pt, foot.width * 0.3F)));
        draw_times(canvas, box_inset(foot, 0, 3 * pt));
    } else {
        draw_play_button(canvas, cut_bottom(&box, BUTTON * pt));
        draw_times(canvas, cut_bottom(&box, (STAT_LINE + 4) * pt));
        cut_bottom(&box, 6 * pt);
    }
    if (!is_wide && box.width >= 300 * pt) {
        draw_start(canvas, cut_left(&box, MIN(box.height * 1.4F, box.width * 0.38F)));
        cut_left(&box, MARGIN * pt);
    } else if (!is_wide && box.height > 150 * pt) {
        draw_start(canvas, cut_top(&box, box.height - 96 * pt));
    }
    draw_words(canvas, box, is_wide ? 24 : 18);
}

static Box centred(const Canvas *canvas, Box box) {
    return box_inset(box, MAX(MARGIN * canvas->pt, (box.width - WIDEST * canvas->pt) / 2), 0);
}

void draw_map_screen(Canvas *canvas) {
    float pt = canvas->pt;
    Box rest = canvas->frame.menu = canvas->surface;
    if (!canvas->bare) {
        draw_hints(canvas, cut_bottom(&rest, (hint_rows(canvas, rest.width) * HINT_ROW + 8) * pt));
        Caption notice = notice_at_foot(canvas, &rest);
        draw_caption(canvas, &notice);
    }
    // On a phone's side, the details stand beside the rest.
    bool is_low = rest.height < 440 * pt && rest.width > rest.height;
    Box details = is_low ? cut_right(&rest, MIN(rest.width * 0.36F, 340 * pt))
                         : cut_bottom(&rest, (rest.width >= 624 * pt ? 172 : 204) * pt);

    Box head = centred(canvas, rest);
    cut_top(&head, 8 * pt);
    draw_heading(canvas, &head);
    draw_tabs(canvas, cut_top(&head, (is_low ? BUTTON : 48) * pt));
    cut_top(&rest, head.y + 8 * pt - rest.y);
    draw_world(canvas, rest);
    draw_details(canvas, box_inset(centred(canvas, details), 0, 10 * pt));
}
