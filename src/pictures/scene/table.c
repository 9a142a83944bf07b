// Tables and the chart.
#include "scene/menu_column.h"

#include <stdio.h>

enum { ROW_TYPE = 15, ROW_PADDING = 11 }; // points

static Type cell_type(const Canvas *canvas, const ViewItem *item, Rgb colour) {
    if (item->kind == ITEM_HEADING)
        return type_bold(canvas, 13, colour);
    return (item->on ? type_bold : type_regular)(canvas, ROW_TYPE, colour);
}

static int cell_width(const void *canvas, const ViewItem *item, int column, bool by_word) {
    return (int)ceilf((by_word ? word_width : text_width)(canvas, item->cells[column],
                                                          cell_type(canvas, item, 0)));
}

TablePlan table_columns(const Canvas *canvas, int first_item, float width) {
    TableRuler ruler = {cell_width, canvas, (int)(10 * canvas->pt), (int)(36 * canvas->pt)};
    return plan_table(canvas->view, first_item, MAX((int)width, 1), &ruler);
}

// Of the cells that the plan puts on one line of a row.
static float line_height(const Canvas *canvas, const ViewItem *item, const TablePlan *plan,
                         int line) {
    float height = 0;
    for (int i = 0; i < item->cell_count; i++)
        if (plan->line[i] == line)
            height = MAX(height, paragraph_height(canvas, item->cells[i], plan->width[i],
                                                  cell_type(canvas, item, 0)));
    return height;
}

float table_row_height(const Canvas *canvas, const ViewItem *item, const TablePlan *plan) {
    float height = ROW_PADDING * canvas->pt;
    for (int line = 0; line <= plan->line[plan->count - 1]; line++)
        height += line_height(canvas, item, plan, line);
    return roundf(height);
}

void draw_table_row(Canvas *canvas, const ViewItem *item, const TablePlan *plan, Box box,
                    Rgb colour) {
    Type type = cell_type(canvas, item, colour);
    box.y += ROW_PADDING * canvas->pt / 2;
    for (int i = 0; i < item->cell_count; i++) {
        if (i > 0 && plan->line[i] > plan->line[i - 1])
            box.y += line_height(canvas, item, plan, plan->line[i - 1]);
        Box cell = {box.x + plan->x[i], box.y, plan->width[i], 0};
        draw_paragraph(canvas, item->cells[i], &cell,
                       aligned(type, plan->has_words[i] ? ALIGN_LEFT : ALIGN_RIGHT));
    }
}

void draw_chart(Canvas *canvas, const ViewItem *item, Box box) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    draw_box(canvas, box, canvas_rounding(canvas, 12), canvas_raised(canvas, 0.06F));
    box = box_inset(box, 16 * pt, 12 * pt);
    Type faint = type_regular(canvas, 13, canvas->look->faint);
    draw_text(canvas, item->label, cut_top(&box, 20 * pt), faint);
    cut_top(&box, 14 * pt);

    int top = 1;
    for (int i = 0; i < view->chart_length; i++)
        top = MAX(top, view->chart[i]);
    char number[12];
    snprintf(number, sizeof number, "%d", top);
    Box scale = cut_left(&box, text_width(canvas, number, faint) + 14 * pt);
    for (int i = 0; i < 2; i++) {
        float y = box.y + i * box.height;
        draw_text(canvas, i ? "0" : number, (Box){scale.x, y, scale.width - 8 * pt, 0},
                  aligned(faint, ALIGN_RIGHT));
        draw_box(canvas, (Box){box.x, y, box.width, MAX(1, pt)}, 0, canvas_raised(canvas, 0.2F));
    }
    float step = MIN(box.width / MAX(1, view->chart_length), 36 * pt);
    for (int i = 0; i < view->chart_length; i++) {
        float height = MAX(2 * pt, box.height * view->chart[i] / top);
        draw_box(canvas,
                 (Box){box.x + i * step, box.y + box.height - height, MAX(1, step * 0.75F), height},
                 canvas_rounding(canvas, 3),
                 view->chart[i] == top ? canvas->look->accent : canvas_raised(canvas, 0.5F));
    }
}
