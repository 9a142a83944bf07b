#include "scene/menu_grid.h"

#include "scene/medal.h"
#include "scene/thumbnail.h"

enum { NARROWEST = 136, GAP = 8, PADDING = 6, DAY_HEIGHT = 46, WEEKDAY_HEIGHT = 26 }; // points

int pictures_across(const Canvas *canvas, float width) {
    int fit = CLAMP((int)(width / canvas->pt / NARROWEST), 2, 5), most = 0;
    for (int i = 0; i < canvas->view->item_count; i++)
        most += canvas->view->items[i].picture.view != NULL;
    // A few pictures are better large than in one long row.
    return fit == 5 && most <= 12 ? 4 : fit;
}

static ItemGrid grid_at(const Canvas *canvas, int item, float width) {
    return grid_of(canvas->view, item, pictures_across(canvas, width));
}

int grid_row_of(const Canvas *canvas, int item, float width) {
    ItemGrid grid = grid_at(canvas, item, width);
    return item - (item - grid.first) % grid.across;
}

static Type label_type(const Canvas *canvas, const ViewItem *item, Rgb colour, float width) {
    Type type = aligned(type_bold(canvas, 15, colour), ALIGN_CENTRE);
    type.size = MAX(type_to_fit(canvas, item->label, type, width).size, 13 * canvas->pt);
    return type;
}

static Type note_type(const Canvas *canvas, Rgb colour) {
    return aligned(type_regular(canvas, 12, colour), ALIGN_CENTRE);
}

static float inner_width(const Canvas *canvas, ItemGrid grid, float width) {
    return (width + GAP * canvas->pt) / grid.across - (GAP + 2 * PADDING) * canvas->pt;
}

static float picture_height(float width) {
    return roundf(width * 0.73F);
}

float grid_row_height(const Canvas *canvas, int first, float width) {
    const ViewItem *items = canvas->view->items;
    ItemGrid grid = grid_at(canvas, first, width);
    if (items[first].kind == ITEM_DAY)
        return roundf((first == grid.first ? WEEKDAY_HEIGHT : DAY_HEIGHT) * canvas->pt);
    float inner = inner_width(canvas, grid, width), words = 0;
    for (const ViewItem *item = items + first; item < items + MIN(first + grid.across, grid.end);
         item++)
        words = MAX(words, paragraph_height(canvas, item->label, inner,
                                            label_type(canvas, item, 0, inner)) +
                               paragraph_height(canvas, item->value, inner, note_type(canvas, 0)));
    return roundf(picture_height(inner) + words + (GAP + 2 * PADDING + 2) * canvas->pt);
}

static void draw_tick(Canvas *canvas, Vec at) {
    const Look *look = canvas->look;
    float pt = canvas->pt;
    draw_disc(canvas, at, 13 * pt, look->page);
    draw_disc(canvas, at, 11 * pt, look->accent);
    Vec foot = vec_along(at, (Vec){-1.5F, 4}, pt);
    draw_line(canvas, foot, vec_along(foot, (Vec){-3.5F, -3.5F}, pt), 1.3F * pt, look->page);
    draw_line(canvas, foot, vec_along(foot, (Vec){7, -7.5F}, pt), 1.3F * pt, look->page);
}

static void draw_action(Canvas *canvas, int index, Box picture, Box sight) {
    const Look *look = canvas->look;
    const char *label = canvas->view->items[index].action;
    float pt = canvas->pt;
    Type type = aligned(type_bold(canvas, 12, look->text), ALIGN_CENTRE);
    picture = box_inset(picture, 3 * pt, 3 * pt);
    Box top = cut_top(&picture, 24 * pt);
    Box pill = cut_right(&top, MIN(text_width(canvas, label, type) + 18 * pt, top.width));
    Input input = {.kind = INPUT_CHOOSE, .index = index, .step = STEP_ACTION};
    bool is_lit = canvas_target(canvas, box_overlap(pill, sight), input);
    draw_box(canvas, pill, canvas_rounding(canvas, 12), canvas_raised(canvas, is_lit ? 0.3F : 0));
    draw_text(canvas, label, pill, type);
}

static void draw_tile(Canvas *canvas, int index, Box box, Box sight) {
    const Look *look = canvas->look;
    const ViewItem *item = &canvas->view->items[index];
    float pt = canvas->pt, round = canvas_rounding(canvas, 12);
    bool focused = index == canvas->view->focus;
    draw_box(canvas, box, round, focused ? look->accent : canvas_raised(canvas, 0.08F));
    if (item->on && !focused)
        draw_outline(canvas, box, round, 2 * pt, look->accent);
    box = box_inset(box, PADDING * pt, PADDING * pt);
    Box picture = cut_top(&box, picture_height(box.width));
    draw_picture(canvas, item->picture.view, picture, sight);
    if (item->on)
        draw_tick(canvas, (Vec){picture.x + 10 * pt, picture.y + 10 * pt});
    if (item->action)
        draw_action(canvas, index, picture, sight);
    cut_top(&box, 4 * pt);
    draw_paragraph(canvas, item->label, &box,
                   label_type(canvas, item, focused ? look->page : look->text, box.width));
    draw_paragraph(canvas, item->value, &box,
                   note_type(canvas, focused ? look->page : look->faint));
}

static void draw_day(Canvas *canvas, int index, Box box) {
    const Look *look = canvas->look;
    const ViewItem *item = &canvas->view->items[index];
    float round = canvas_rounding(canvas, 9);
    bool focused = index == canvas->view->focus;
    if (item->focusable)
        draw_box(canvas, box, round, focused ? look->accent : canvas_raised(canvas, 0.08F));
    if (item->on && !focused)
        draw_outline(canvas, box, round, 2 * canvas->pt, look->accent);
    if (item->medal) {
        float side = MIN(box.width * 0.42F, 26 * canvas->pt);
        box = box_around(box_centre(box), MIN(box.width, 2.4F * side), box.height);
        draw_medal(canvas, item->medal, box_centre(cut_right(&box, 1.15F * side)), side);
    }
    Rgb colour = focused ? look->page : item->focusable ? look->text : look->faint;
    Type type = item->focusable ? type_bold(canvas, 14, colour) : type_regular(canvas, 13, colour);
    draw_text(canvas, item->label, box,
              aligned(type_to_fit(canvas, item->label, type, box.width), ALIGN_CENTRE));
}

void draw_grid_row(Canvas *canvas, int first, Box row, Box sight) {
    const ViewItem *items = canvas->view->items;
    ItemGrid grid = grid_at(canvas, first, row.width);
    float gap = (items[first].kind == ITEM_DAY ? GAP / 2.0F : GAP) * canvas->pt;
    row = box_inset(row, -gap / 2, 0);
    float width = row.width / grid.across;
    for (int i = first; i < MIN(first + grid.across, grid.end); i++) {
        Box box = box_inset(cut_left(&row, width), gap / 2, gap / 2);
        if (items[i].focusable)
            canvas_target(canvas, box_overlap(box, sight),
                          (Input){.kind = INPUT_CHOOSE, .index = i});
        if (items[i].kind == ITEM_DAY)
            draw_day(canvas, i, box);
        else
            draw_tile(canvas, i, box, sight);
    }
}
