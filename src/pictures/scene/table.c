// Tables and the chart.
#include "scene/menu_column.h"

#include <stdio.h>
#include <string.h>

// A long table is judged by its top, and by its last row for the widest rank.
enum { ROWS_MEASURED = 60 };
enum { ROW_TYPE = 15, ROW_HEIGHT = 32, ROW_PADDING = 11 }; // points

static bool is_figure(const char *text) {
    return text[strspn(text, "0123456789.,:%#-–— s")] == '\0';
}

static void measure_row(const Canvas *canvas, const ViewItem *item, Columns *columns) {
    Type type = type_bold(canvas, item->kind == ITEM_ROW ? ROW_TYPE : 13, BLACK);
    for (int i = 0; i < item->cell_count; i++) {
        columns->width[i] = MAX(columns->width[i], text_width(canvas, item->cells[i], type));
        if (item->kind == ITEM_ROW && !is_figure(item->cells[i]))
            columns->align[i] = ALIGN_LEFT;
    }
}

// Spare room goes to the widest column of words, and any shortage is taken from it.
static void share_room(Columns *columns, int count, float width, float pt) {
    float spare = width;
    for (int i = 0; i < count; i++)
        spare -= columns->width[i];
    float gap = CLAMP(spare / count, 10 * pt, 36 * pt);
    spare -= gap * (count - 1);
    int steps = spare < 0 ? 16 : 1;
    for (int step = 0; step < steps; step++) {
        int widest = 0;
        for (int i = 1; i < count; i++) {
            float favour = columns->align[i] == columns->align[widest] ? 1
                           : columns->align[i] == ALIGN_LEFT           ? 4
                                                                       : 0.25F;
            if (columns->width[i] * favour > columns->width[widest])
                widest = i;
        }
        columns->width[widest] += spare / steps;
    }
    for (int i = 1; i < count; i++)
        columns->x[i] = columns->x[i - 1] + columns->width[i - 1] + gap;
}

Columns table_columns(const Canvas *canvas, int first_item, float width) {
    const View *view = canvas->view;
    Columns columns = {.end = first_item};
    for (int i = 0; i < MAX_COLUMNS; i++)
        columns.align[i] = ALIGN_RIGHT;
    int count = 1;
    for (; columns.end < view->item_count && view->items[columns.end].cell_count; columns.end++) {
        count = MAX(count, view->items[columns.end].cell_count);
        if (columns.end < first_item + ROWS_MEASURED)
            measure_row(canvas, &view->items[columns.end], &columns);
    }
    measure_row(canvas, &view->items[columns.end - 1], &columns);
    share_room(&columns, count, width, canvas->pt);
    return columns;
}

// A term and its meaning are wrapped. Other cells are cut to fit.
static bool wraps(const ViewItem *item) {
    return item->kind == ITEM_ROW && item->cell_count == 2;
}

float table_row_height(const Canvas *canvas, const ViewItem *item, const Columns *columns) {
    Type type = (item->on ? type_bold : type_regular)(canvas, ROW_TYPE, BLACK);
    float height = ROW_HEIGHT * canvas->pt;
    for (int i = 0; wraps(item) && i < item->cell_count; i++)
        height = MAX(height, paragraph_height(canvas, item->cells[i], columns->width[i], type) +
                                 ROW_PADDING * canvas->pt);
    return roundf(height);
}

void draw_table_row(Canvas *canvas, const ViewItem *item, const Columns *columns, Box box,
                    Rgb colour) {
    Type type = item->kind == ITEM_HEADING
                    ? type_bold(canvas, 13, colour)
                    : (item->on ? type_bold : type_regular)(canvas, ROW_TYPE, colour);
    for (int i = 0; i < item->cell_count; i++) {
        Box cell = {box.x + columns->x[i], box.y, columns->width[i], box.height};
        type.align = columns->align[i];
        if (wraps(item)) {
            cut_top(&cell, ROW_PADDING * canvas->pt / 2);
            draw_paragraph(canvas, item->cells[i], &cell, type);
        } else {
            draw_text(canvas, item->cells[i], cell, type);
        }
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
