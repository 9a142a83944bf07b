#include "terminal/menu_rows.h"

#include "app/table_plan.h"
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

// A line is a marker, a label, a gap and a value, with a margin at the end.
enum { INDENT = 2, GAP = 2, MARGIN = 1, CHART_ROWS = 6, DAY_COLUMNS = 6 };

static bool in_table(const View *view, int i) {
    return i >= 0 && i < view->item_count && view->items[i].cell_count > 0;
}

static int cell_width(const void *context, const ViewItem *item, int column, bool by_word) {
    (void)context;
    return (by_word ? word_columns : text_columns)(item->cells[column]);
}

// Brings a plan up to date for item `i`, if that is in a table.
static void follow_table(const View *view, int i, int width, TablePlan *plan) {
    static const TableRuler ruler = {cell_width, NULL, GAP, GAP};
    if (!in_table(view, i) || i < plan->end)
        return;
    while (in_table(view, i - 1))
        i--;
    *plan = plan_table(view, i, MAX(width - INDENT - MARGIN, 1), &ruler);
}

// The width of the table that starts at item `i`, if nothing in it wraps.
static int table_columns(const View *view, int i) {
    int widths[MAX_COLUMNS] = {0}, total = -GAP;
    for (; in_table(view, i); i++)
        for (int c = 0; c < view->items[i].cell_count; c++)
            widths[c] = MAX(widths[c], text_columns(view->items[i].cells[c]) + GAP);
    for (int c = 0; c < MAX_COLUMNS; c++)
        total += widths[c];
    return total;
}

// A week is one line, for which its first day stands.
static int line_of(const View *view, int i) {
    return view->items[i].kind == ITEM_DAY ? i - (i - grid_of(view, i, 1).first) % 7 : i;
}

// To free().
static char *value_text(const ViewItem *item) {
    if (item->kind == ITEM_DAY)
        return text_copy("");
    if (item->kind == ITEM_TOGGLE)
        return text_copy(item->on ? "[x]" : "[ ]");
    return text_format(item->kind == ITEM_CHOICE ? "< %s >" : "%s", item->value);
}

// This and the next two return the rows that they need, and draw only those within the box.
static int draw_cells(Sheet *sheet, const ViewItem *item, const TablePlan *plan, Rect box,
                      Pen pen) {
    int top = 0, rows = 1;
    for (int c = 0; c < item->cell_count; c++) {
        top = c > 0 && plan->line[c] > plan->line[c - 1] ? rows : top;
        int indent = plan->has_words[c] ? 0 : MAX(plan->width[c] - text_columns(item->cells[c]), 0);
        Rect cell = {box.x + plan->x[c] + indent, box.y + top, plan->width[c] - indent,
                     box.height - top};
        int needed = sheet_paragraph(sheet, cell, pen, false, item->cells[c]);
        rows = MAX(rows, top + needed);
    }
    return rows;
}

static int draw_field(Sheet *sheet, const ViewItem *item, Rect box, Pen pen, bool focused) {
    char *label = text_format("%s: ", item->label);
    bool is_long = text_columns(label) > box.width / 2;
    int rows = sheet_paragraph(sheet, box, pen, false, label) + is_long;
    int used = is_long ? 0 : text_columns(label);
    free(label);
    // The end that is being typed stays in sight.
    const char *text = item->value;
    while (*text && text_columns(text) >= box.width - used)
        utf8_next(&text);
    if (rows <= box.height) {
        used += sheet_write(sheet, box.x + used, box.y + rows - 1, box.width - used, pen, text);
        sheet_write(sheet, box.x + used, box.y + rows - 1, box.width - used, pen,
                    focused ? "_" : "");
    }
    return rows;
}

// A value that has no room beside its label goes under it.
static int draw_control(Sheet *sheet, const ViewItem *item, Rect box, Pen pen, bool focused) {
    char *value = value_text(item);
    int columns = text_columns(value), room = box.width - (*value ? columns + GAP : 0);
    bool is_beside = text_columns(item->label) <= room || item->kind == ITEM_TOGGLE;
    int rows =
        sheet_paragraph(sheet, (Rect){box.x, box.y, is_beside ? room : box.width, box.height}, pen,
                        false, item->label);
    int top = is_beside ? 0 : rows, indent = MAX(box.width - columns, 0);
    if (!focused && item->kind == ITEM_BUTTON)
        pen.fg = sheet->look.faint;
    top += sheet_paragraph(
        sheet, (Rect){box.x + indent, box.y + top, box.width - indent, box.height - top}, pen,
        false, value);
    free(value);
    return MAX(MAX(rows, top), 1);
}

static int draw_words(Sheet *sheet, const View *view, int i, const TablePlan *plan, Rect box,
                      Pen pen) {
    const ViewItem *item = &view->items[i];
    box = (Rect){box.x + INDENT, box.y, box.width - INDENT - MARGIN, box.height};
    if (item->cell_count > 0)
        return draw_cells(sheet, item, plan, box, pen);
    return (item->kind == ITEM_FIELD ? draw_field : draw_control)(sheet, item, box, pen,
                                                                  i == view->focus);
}

// Call it for items in order: it keeps `plan` up to date on the way.
static int rows_of(Sheet *sheet, const View *view, int i, int width, TablePlan *plan) {
    const ViewItem *item = &view->items[i];
    follow_table(view, i, width, plan);
    if (item->kind == ITEM_TEXT)
        return 1 + sheet_rows(item->label, width - INDENT - MARGIN);
    if (item->kind == ITEM_CHART)
        return CHART_ROWS + 2 + sheet_rows(item->label, width - INDENT - MARGIN);
    if (item->kind == ITEM_DAY)
        return line_of(view, i) == i;
    return (item->kind == ITEM_HEADING && i > 0) +
           draw_words(sheet, view, i, plan, (Rect){.width = width}, (Pen){0});
}

static int rows_between(Sheet *sheet, const View *view, int first, int end, int width) {
    TablePlan plan = {0};
    int rows = 0;
    for (int i = first; i < end; i++)
        rows += rows_of(sheet, view, i, width, &plan);
    return rows;
}

int menu_rows_height(Sheet *sheet, const View *view, int width) {
    return rows_between(sheet, view, 0, view->item_count, width);
}

Point menu_rows_measure(Sheet *sheet, const View *view, int widest) {
    Point size = {0};
    for (int i = 0; i < view->item_count; i++) {
        const ViewItem *item = &view->items[i];
        char *value = value_text(item);
        int columns = text_columns(item->label) + (*value ? GAP + text_columns(value) : 0);
        free(value);
        if (in_table(view, i) && !in_table(view, i - 1))
            columns = table_columns(view, i);
        else if (item->kind == ITEM_CHART || item->kind == ITEM_FIELD)
            columns = 62;
        else if (item->kind == ITEM_TEXT)
            columns = MIN(columns, 52);
        size.x = CLAMP(INDENT + columns + MARGIN, size.x, widest);
    }
    size.y = menu_rows_height(sheet, view, size.x);
    return size;
}

static void draw_chart(Sheet *sheet, const View *view, Rect box, int rows) {
    static const char *const eighths[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int most = 1, count = CLAMP(view->chart_length, 0, box.width);
    const int *values = view->chart + view->chart_length - count;
    for (int i = 0; i < count; i++)
        most = MAX(most, values[i]);
    int width = CLAMP(box.width / MAX(count, 1), 1, 3);
    Pen pen = sheet_pen(sheet, sheet->look.accent, 0);
    for (int row = 0; row < MIN(CHART_ROWS, rows); row++) {
        for (int x = 0; x < count * width; x++) {
            int height = MAX(1, (int)((int64_t)values[x / width] * CHART_ROWS * 8 / most));
            int fill = CLAMP(height - 8 * (CHART_ROWS - 1 - row), 0, 8);
            const char *plain = fill >= 4 ? "#" : fill > 0 ? "_" : " ";
            if (width == 1 || x % width < width - 1)
                sheet_write(sheet, box.x + x, box.y + row, 1, pen,
                            sheet->has_utf8 ? eighths[fill] : plain);
        }
    }
}

static void draw_line(Sheet *sheet, const View *view, int i, const TablePlan *plan, Rect row) {
    const ViewItem *item = &view->items[i];
    const Look *look = &sheet->look;
    bool focused = i == view->focus, is_heading = item->kind == ITEM_HEADING;
    bool marked = item->kind == ITEM_ROW && item->on;
    Pen pen = sheet_pen(sheet, is_heading ? look->faint : look->text, is_heading ? BOLD : 0);
    if (focused)
        pen = sheet_pen(sheet, look->accent, REVERSE);
    sheet_fill(sheet, row, pen);
    sheet_write(sheet, row.x, row.y, 1, pen, focused ? ">" : marked ? "*" : "");

    draw_words(sheet, view, i, plan, row, pen);
}

static void draw_week(Sheet *sheet, const View *view, int first, Rect row) {
    const Look *look = &sheet->look;
    int width = MIN(row.width / 7, DAY_COLUMNS), end = MIN(first + 7, grid_of(view, first, 1).end);
    Rect cell = {row.x + (row.width - 7 * width) / 2, row.y, width, 1};
    for (int i = first; i < end; i++, cell.x += width) {
        const ViewItem *day = &view->items[i];
        Pen pen = sheet_pen(sheet, day->focusable ? look->text : look->faint, day->on ? BOLD : 0);
        if (i == view->focus)
            pen = sheet_pen(sheet, look->accent, REVERSE);
        sheet_fill(sheet, cell, pen);
        sheet_write(sheet, cell.x, cell.y, 1, pen, i == view->focus ? ">" : day->on ? "*" : "");
        sheet_write(sheet, cell.x + MAX(3 - text_columns(day->label), 1), cell.y, width - 1, pen,
                    day->label);
        if (i != view->focus)
            pen.fg = medal_colour(look, day->medal);
        if (day->medal)
            sheet_write(sheet, cell.x + 3, cell.y, 1, pen,
                        medal_glyph(day->medal, sheet->has_utf8));
    }
}

// `box` starts at the item and reaches to the bottom of the list.
static void draw_item(Sheet *sheet, const View *view, int i, const TablePlan *plan, Rect box,
                      int rows) {
    const ViewItem *item = &view->items[i];
    Rect inner = {box.x + INDENT, box.y, box.width - INDENT - MARGIN, box.height};
    if (item->kind == ITEM_TEXT) {
        sheet_paragraph(sheet, inner, sheet_pen(sheet, sheet->look.text, 0), false, item->label);
    } else if (item->kind == ITEM_CHART && box.height > 1) {
        take_rows(&inner, 1);
        take_rows(&inner, sheet_paragraph(sheet, inner, sheet_pen(sheet, sheet->look.faint, BOLD),
                                          false, item->label));
        draw_chart(sheet, view, inner, inner.height);
    } else if (item->kind == ITEM_DAY) {
        if (rows > 0)
            draw_week(sheet, view, i, box);
    } else if (item->kind != ITEM_CHART) {
        box.height = MIN(box.height, rows);
        take_rows(&box, item->kind == ITEM_HEADING && i > 0);
        if (box.height > 0)
            draw_line(sheet, view, i, plan, box);
    }
}

// The first item to show: as near to the last one as keeps the focus in sight, with all that no
// focus could bring into sight.
static int first_shown(Sheet *sheet, const View *view, Rect box, int first) {
    int focus = line_of(view, MAX(view->focus, 0)), end = view->item_count;
    for (int i = MAX(view->focus, 0) + 1; i < view->item_count; i++)
        end = view->items[i].focusable ? focus + 1 : end;
    first = MIN(first, focus);
    while (first > 0 && !view->items[first - 1].focusable)
        first--;
    TablePlan plan = {0};
    for (int rows = rows_between(sheet, view, first, end, box.width);
         first < focus && rows > box.height; first++)
        rows -= rows_of(sheet, view, first, box.width, &plan);
    return first;
}

void menu_rows_draw(Sheet *sheet, const View *view, Rect box, int *scroll) {
    if (view->item_count == 0)
        return;
    TablePlan plan = {0};
    int i = *scroll = first_shown(sheet, view, box, *scroll), y = 0;
    for (int rows; i < view->item_count && y < box.height; i++, y += rows) {
        rows = rows_of(sheet, view, i, box.width, &plan);
        draw_item(sheet, view, i, &plan, (Rect){box.x, box.y + y, box.width, box.height - y}, rows);
    }
    while (i < view->item_count && line_of(view, i) != i)
        i++;
    Pen pen = sheet_pen(sheet, sheet->look.faint, 0);
    if (*scroll > 0)
        sheet_write(sheet, box.x + box.width, box.y, 1, pen, sheet->has_utf8 ? "↑" : "^");
    if (i < view->item_count || y > box.height + 1)
        sheet_write(sheet, box.x + box.width, box.y + box.height - 1, 1, pen,
                    sheet->has_utf8 ? "↓" : "v");
}
