#include "scene/menu_column.h"
#include "scene/menu_grid.h"

#include <string.h>

enum { PADDING = 16, GAP = 6, ARROW = 34, LABEL_LINE = 22 }; // points

// The colours of one row.
typedef struct {
    Rgb back, text, faint;
} Ink;

const char *menu_help(const View *view) {
    return view->focus >= 0 && view->focus < view->item_count ? view->items[view->focus].help : "";
}

float menu_help_height(const Canvas *canvas, float width, Type type) {
    const char *longest = "";
    for (int i = 0; i < canvas->view->item_count; i++)
        if (strlen(canvas->view->items[i].help) > strlen(longest))
            longest = canvas->view->items[i].help;
    return MAX(paragraph_height(canvas, longest, width, type),
               paragraph_height(canvas, menu_help(canvas->view), width, type));
}

static Type paragraph_type(const Canvas *canvas, MenuStyle style) {
    Type type = type_regular(canvas, 15, mix(canvas->look->faint, canvas->look->text, 0.6F));
    return aligned(type, style.centred ? ALIGN_CENTRE : ALIGN_LEFT);
}

static float padding(const Canvas *canvas, MenuStyle style) {
    return style.centred ? 0 : PADDING * canvas->pt;
}

static Type value_type(const Canvas *canvas, const ViewItem *item, Ink ink) {
    if (item->kind == ITEM_CHOICE)
        return aligned(type_regular(canvas, 15, ink.text), ALIGN_CENTRE);
    return type_regular(canvas, 14, ink.faint);
}

// The height of a control's value where that has to go under its label, or else 0.
static float value_height(const Canvas *canvas, const ViewItem *item, float width) {
    float pt = canvas->pt, label = text_width(canvas, item->label, type_bold(canvas, 16, 0));
    if (item->kind == ITEM_FIELD)
        return label > width / 2 ? 28 * pt : 0;
    Type type = value_type(canvas, item, (Ink){0});
    float arrows = item->kind == ITEM_CHOICE ? 2 * ARROW * pt : 0;
    // A value may be set a little smaller to stay on the line.
    if (label + 12 * pt + arrows + 0.87F * text_width(canvas, item->value, type) <= width)
        return 0;
    return paragraph_height(canvas, item->value, width - arrows, type);
}

// Of a label that has its value under it.
static float label_height(const Canvas *canvas, const ViewItem *item, float width) {
    bool is_long = text_width(canvas, item->label, type_bold(canvas, 12, 0)) > width;
    return (is_long ? 1.6F : 1) * LABEL_LINE * canvas->pt;
}

static float control_height(const Canvas *canvas, const ViewItem *item, float width, float row) {
    float under = value_height(canvas, item, width);
    if (under == 0)
        return roundf(row * canvas->pt);
    return roundf((row - LABEL_LINE) * canvas->pt + label_height(canvas, item, width) + under);
}

static float heading_height(const Canvas *canvas, const ViewItem *item, const TablePlan *columns) {
    return item->cell_count ? table_row_height(canvas, item, columns) : roundf(30 * canvas->pt);
}

// Call it for each item in turn: it keeps `columns` up to date on the way.
static float item_height(const Canvas *canvas, int index, float width, MenuStyle style,
                         TablePlan *columns) {
    const ViewItem *item = &canvas->view->items[index];
    if (item->cell_count && index >= columns->end)
        *columns = table_columns(canvas, index, width - 2 * PADDING * canvas->pt);
    if (is_in_a_grid(item))
        return grid_row_of(canvas, index, width) == index ? grid_row_height(canvas, index, width)
                                                          : 0;
    switch (item->kind) {
    case ITEM_TEXT:
        return paragraph_height(canvas, item->label, width - 2 * padding(canvas, style),
                                paragraph_type(canvas, style)) +
               roundf(16 * canvas->pt);
    case ITEM_HEADING:
        return roundf((index == 0 ? 0 : 12) * canvas->pt) + heading_height(canvas, item, columns);
    case ITEM_ROW:
        return table_row_height(canvas, item, columns);
    case ITEM_CHART:
        return roundf(180 * canvas->pt);
    default:
        return control_height(canvas, item, width - 2 * PADDING * canvas->pt, style.row);
    }
}

float menu_height(const Canvas *canvas, float width, MenuStyle style) {
    float height = 0;
    TablePlan columns = {0};
    for (int i = 0; i < canvas->view->item_count; i++)
        height += item_height(canvas, i, width, style, &columns);
    return height;
}

// Returns the room that is left for the value: beside the label, or under it.
static Box draw_control_label(Canvas *canvas, const ViewItem *item, Box box, Ink ink, Align align) {
    Type type = type_bold(canvas, 16, ink.text);
    float under = value_height(canvas, item, box.width);
    if (under == 0) {
        cut_left(&box, draw_text(canvas, item->label, box, type) + 12 * canvas->pt);
        return box;
    }
    float height = label_height(canvas, item, box.width);
    box = box_around(box_centre(box), box.width, height + under);
    draw_text(canvas, item->label, cut_top(&box, height), aligned(type, align));
    return box;
}

static void draw_button(Canvas *canvas, const ViewItem *item, Box box, Ink ink, MenuStyle style) {
    if (style.centred && !*item->value) {
        draw_text(canvas, item->label, box_inset(box, -8 * canvas->pt, 0),
                  aligned(type_bold(canvas, 16, ink.text), ALIGN_CENTRE));
        return;
    }
    Align align = style.centred ? ALIGN_CENTRE : ALIGN_LEFT;
    Box rest = draw_control_label(canvas, item, box, ink, align);
    Type note = value_type(canvas, item, ink);
    if (rest.width == box.width)
        draw_paragraph(canvas, item->value, &rest, aligned(note, align));
    else
        draw_text(canvas, item->value, rest, aligned(note, ALIGN_RIGHT));
}

static void draw_choice(Canvas *canvas, int index, Box box, Ink ink, Box sight) {
    const ViewItem *item = &canvas->view->items[index];
    float pt = canvas->pt;
    Type value = value_type(canvas, item, ink);
    box = draw_control_label(canvas, item, box, ink, ALIGN_LEFT);
    box.width += 10 * pt;
    float wanted =
        MAX(MIN(136 * pt, box.width / 3), text_width(canvas, item->value, value)) + 2 * ARROW * pt;
    box = cut_right(&box, MIN(box.width, wanted));
    for (int step = -1; step <= 1; step += 2) {
        Box arrow = step < 0 ? cut_left(&box, ARROW * pt) : cut_right(&box, ARROW * pt);
        Input input = {.kind = INPUT_CHOOSE, .index = index, .step = step};
        if (canvas_target(canvas, box_overlap(arrow, sight), input))
            draw_disc(canvas, box_centre(arrow), 13 * pt, mix(ink.back, ink.text, 0.16F));
        draw_chevron(canvas, box_centre(arrow), step < 0 ? DIR_LEFT : DIR_RIGHT, 4.5F * pt,
                     ink.faint);
    }
    draw_text(canvas, item->value, box, value);
}

// On is a knob to the right with a tick in it.
static void draw_toggle(Canvas *canvas, const ViewItem *item, Box box, Ink ink) {
    float pt = canvas->pt, round = canvas_rounding(canvas, 11);
    Box track = box_around(box_centre(cut_right(&box, 42 * pt)), 42 * pt, 22 * pt);
    draw_text(canvas, item->label, box, type_bold(canvas, 16, ink.text));
    Vec knob = {track.x + (item->on ? 31 : 11) * pt, track.y + 11 * pt};
    if (!item->on) {
        draw_outline(canvas, track, round, 1.5F * pt, ink.faint);
        draw_box(canvas, box_around(knob, 12 * pt, 12 * pt), round, ink.faint);
        return;
    }
    Rgb lit = ink.back == canvas->look->accent ? ink.text : canvas->look->accent;
    draw_box(canvas, track, round, lit);
    draw_box(canvas, box_around(knob, 16 * pt, 16 * pt), round, ink.back);
    Vec foot = {track.x + 11 * pt, knob.y + 3 * pt};
    draw_line(canvas, foot, vec_along(foot, (Vec){-3, -3}, pt), pt, ink.back);
    draw_line(canvas, foot, vec_along(foot, (Vec){6, -6}, pt), pt, ink.back);
}

static void draw_field(Canvas *canvas, const ViewItem *item, Box box, Ink ink, bool focused) {
    float pt = canvas->pt;
    box = draw_control_label(canvas, item, box, ink, ALIGN_LEFT);
    box.width += 10 * pt;
    box = cut_right(&box, MIN(box.width, 340 * pt));
    box = box_around(box_centre(box), box.width, MIN(box.height, 30 * pt));
    draw_box(canvas, box, canvas_rounding(canvas, 7), canvas->look->page);
    box = box_inset(box, 10 * pt, 0);
    // The end that is being typed stays in sight.
    Type type = type_regular(canvas, 15, canvas->look->text);
    const char *value = item->value;
    while (focused && *value && text_width(canvas, value, type) > box.width)
        utf8_next(&value);
    float width = draw_text(canvas, value, box, type);
    if (focused && canvas->view->typing)
        draw_box(canvas,
                 box_around((Vec){box.x + width + 2 * pt, box.y + box.height / 2}, 2 * pt, 18 * pt),
                 0, canvas->look->accent);
}

static void draw_control(Canvas *canvas, int index, Box box, Box sight, MenuStyle style) {
    const Look *look = canvas->look;
    const ViewItem *item = &canvas->view->items[index];
    bool focused = index == canvas->view->focus;
    Ink ink = {canvas_raised(canvas, 0.08F), item->focusable ? look->text : look->faint,
               look->faint};
    if (focused)
        ink = (Ink){look->accent, look->page, mix(look->page, look->accent, 0.15F)};
    box = box_inset(box, 0, roundf((style.quiet ? 1 : GAP / 2.0F) * canvas->pt));
    if (focused || !style.quiet)
        draw_box(canvas, box, canvas_rounding(canvas, 11), ink.back);
    box = box_inset(box, PADDING * canvas->pt, 0);
    if (item->kind == ITEM_CHOICE)
        draw_choice(canvas, index, box, ink, sight);
    else if (item->kind == ITEM_TOGGLE)
        draw_toggle(canvas, item, box, ink);
    else if (item->kind == ITEM_FIELD)
        draw_field(canvas, item, box, ink, focused);
    else
        draw_button(canvas, item, box, ink, style);
}

static void draw_row(Canvas *canvas, int index, Box box, const TablePlan *columns) {
    const Look *look = canvas->look;
    const ViewItem *item = &canvas->view->items[index];
    bool focused = index == canvas->view->focus;
    if (focused || index % 2)
        draw_box(canvas, box, canvas_rounding(canvas, 8),
                 focused ? look->accent : canvas_raised(canvas, 0.05F));
    Rgb colour = focused ? look->page : item->on ? look->accent : look->text;
    if (item->on)
        draw_disc(canvas, (Vec){box.x + 8 * canvas->pt, box.y + box.height / 2}, 3 * canvas->pt,
                  colour);
    draw_table_row(canvas, item, columns, box_inset(box, PADDING * canvas->pt, 0), colour);
}

static void draw_item(Canvas *canvas, int index, Box box, Box sight, MenuStyle style,
                      const TablePlan *columns) {
    const ViewItem *item = &canvas->view->items[index];
    float pt = canvas->pt;
    if (item->focusable)
        canvas_target(canvas, box_overlap(box, sight),
                      (Input){.kind = INPUT_CHOOSE, .index = index});
    if (item->kind == ITEM_TEXT) {
        if (index == canvas->view->focus)
            draw_box(canvas, box, canvas_rounding(canvas, 8), canvas_raised(canvas, 0.08F));
        box = box_inset(box, padding(canvas, style), 6 * pt);
        draw_paragraph(canvas, item->label, &box, paragraph_type(canvas, style));
    } else if (item->kind == ITEM_HEADING) {
        box = box_inset(cut_bottom(&box, heading_height(canvas, item, columns)), PADDING * pt, 0);
        if (item->cell_count)
            draw_table_row(canvas, item, columns, box, canvas->look->faint);
        else
            draw_text(canvas, item->label, box, type_bold(canvas, 14, canvas->look->accent));
    } else if (item->kind == ITEM_ROW) {
        draw_row(canvas, index, box, columns);
    } else if (item->kind == ITEM_CHART) {
        draw_chart(canvas, item, box_inset(box, 0, GAP * pt));
    } else {
        draw_control(canvas, index, box, sight, style);
    }
}

// Brings a focus that has moved into sight, with a glimpse of what lies beyond it.
// The wheel may scroll away again, and the pointer never causes a scroll.
static void follow_focus(Canvas *canvas, Box box, MenuStyle style, float total) {
    const View *view = canvas->view;
    if (view->focus != canvas->focus_shown && view->focus >= 0) {
        float top = 0, bottom = 0, glimpse = MIN(56 * canvas->pt, box.height / 4);
        bool first = true, last = true;
        TablePlan columns = {0};
        int row = grid_row_of(canvas, view->focus, box.width);
        for (int i = 0; i < view->item_count; i++) {
            if (i <= row) {
                top = bottom;
                bottom += item_height(canvas, i, box.width, style, &columns);
            }
            first &= i >= row || !view->items[i].focusable;
            last &= i <= view->focus || !view->items[i].focusable;
        }
        if (first || last)
            canvas->scroll = first ? 0 : total;
        canvas->scroll = MIN(MAX(canvas->scroll, bottom + glimpse - box.height), top - glimpse);
    }
    canvas->focus_shown = view->focus;
    canvas->scroll = roundf(CLAMP(canvas->scroll, 0, total - box.height));
}

static void draw_scroll_bar(Canvas *canvas, Box box, float total) {
    float pt = canvas->pt, length = MAX(24 * pt, box.height * box.height / total);
    Box bar = {box.x + box.width + 6 * pt, box.y, 4 * pt, box.height};
    draw_box(canvas, bar, canvas_rounding(canvas, 2), canvas_raised(canvas, 0.1F));
    bar.y += (box.height - length) * canvas->scroll / (total - box.height);
    bar.height = length;
    draw_box(canvas, bar, canvas_rounding(canvas, 2), canvas->look->faint);
}

void draw_menu(Canvas *canvas, Box box, MenuStyle style) {
    const View *view = canvas->view;
    float total = menu_height(canvas, box.width, style);
    canvas->frame.across = pictures_across(canvas, box.width);
    follow_focus(canvas, box, style, total);
    draw_clip(canvas, box);
    TablePlan columns = {0};
    Box rest = {box.x, box.y - canvas->scroll, box.width, total};
    for (int i = 0; i < view->item_count && rest.y < box.y + box.height; i++) {
        Box row = cut_top(&rest, item_height(canvas, i, box.width, style, &columns));
        if (rest.y > box.y && !is_in_a_grid(&view->items[i]))
            draw_item(canvas, i, row, box, style, &columns);
        else if (rest.y > box.y && row.height > 0)
            draw_grid_row(canvas, i, row, box);
    }
    draw_clip(canvas, canvas->surface);
    if (box.height > 0 && total > box.height + 1)
        draw_scroll_bar(canvas, box, total);
}
