#include "terminal/menu_rows.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A line is a marker, a label, a gap and a value, with a margin at the end.
enum { INDENT = 2, GAP = 2, MARGIN = 1, CHART_ROWS = 6, DAY_COLUMNS = 6 };

static bool in_table(const View *view, int i) {
    return i >= 0 && i < view->item_count && view->items[i].cell_count > 0;
}

// The columns of the table that item `i` is in. Returns their whole width.
static int measure_table(const View *view, int i, int widths[MAX_COLUMNS]) {
    memset(widths, 0, MAX_COLUMNS * sizeof *widths);
    while (in_table(view, i - 1))
        i--;
    for (; in_table(view, i); i++)
        for (int c = 0; c < view->items[i].cell_count; c++)
            widths[c] = MAX(widths[c], text_columns(view->items[i].cells[c]) + GAP);
    int total = -GAP;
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

static int rows_of(Sheet *sheet, const View *view, int i, int width) {
    const ViewItem *item = &view->items[i];
    if (item->kind == ITEM_TEXT)
        return 1 + sheet_paragraph(sheet, (Rect){0, 0, width - INDENT - MARGIN, 0}, (Pen){0}, false,
                                   item->label);
    if (item->kind == ITEM_CHART)
        return CHART_ROWS + 3;
    if (line_of(view, i) != i)
        return 0;
    return item->kind == ITEM_HEADING && i > 0 ? 2 : 1;
}

Point menu_rows_measure(Sheet *sheet, const View *view, int widest) {
    Point size = {0};
    for (int i = 0; i < view->item_count; i++) {
        const ViewItem *item = &view->items[i];
        char *value = value_text(item);
        int columns = text_columns(item->label) + (*value ? GAP + text_columns(value) : 0);
        free(value);
        if (in_table(view, i) && !in_table(view, i - 1))
            columns = measure_table(view, i, (int[MAX_COLUMNS]){0});
        else if (item->kind == ITEM_CHART || item->kind == ITEM_FIELD)
            columns = 62;
        else if (item->kind == ITEM_TEXT)
            columns = MIN(columns, 52);
        size.x = CLAMP(INDENT + columns + MARGIN, size.x, widest);
    }
    for (int i = 0; i < view->item_count; i++)
        size.y += rows_of(sheet, view, i, size.x);
    return size;
}

static void draw_cells(Sheet *sheet, const View *view, int i, Rect line, Pen pen) {
    int widths[MAX_COLUMNS], widest = 0;
    int spare = line.width - measure_table(view, i, widths);
    for (int c = 0; c < MAX_COLUMNS; c++)
        widest = widths[c] > widths[widest] ? c : widest;
    widths[widest] += spare;
    for (int c = 0; c < view->items[i].cell_count; line.x += widths[c++]) {
        const char *cell = view->items[i].cells[c];
        int room = widths[c] - GAP, dots = text_columns(cell) > room && room > 4 ? 2 : 0;
        int used = sheet_write(sheet, line.x, line.y, room - dots, pen, cell);
        sheet_write(sheet, line.x + used, line.y, dots, pen, "..");
    }
}

static void draw_field(Sheet *sheet, const ViewItem *item, Rect line, Pen pen, bool focused) {
    int used = sheet_write(sheet, line.x, line.y, line.width, pen, item->label);
    used += sheet_write(sheet, line.x + used, line.y, line.width - used, pen, ": ");
    const char *text = item->value;
    while (*text && text_columns(text) >= line.width - used)
        for (text++; (*text & 0xc0) == 0x80;)
            text++;
    used += sheet_write(sheet, line.x + used, line.y, line.width - used, pen, text);
    sheet_write(sheet, line.x + used, line.y, line.width - used, pen, focused ? "_" : "");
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

static void draw_line(Sheet *sheet, const View *view, int i, Rect row) {
    const ViewItem *item = &view->items[i];
    const Look *look = &sheet->look;
    bool focused = i == view->focus, is_heading = item->kind == ITEM_HEADING;
    bool marked = item->kind == ITEM_ROW && item->on;
    Pen pen = sheet_pen(sheet, is_heading ? look->faint : look->text, is_heading ? BOLD : 0);
    if (focused)
        pen = sheet_pen(sheet, look->accent, REVERSE);
    sheet_fill(sheet, row, pen);
    sheet_write(sheet, row.x, row.y, 1, pen, focused ? ">" : marked ? "*" : "");

    Rect line = {row.x + INDENT, row.y, row.width - INDENT - MARGIN, 1};
    if (item->cell_count > 0) {
        draw_cells(sheet, view, i, line, pen);
    } else if (item->kind == ITEM_FIELD) {
        draw_field(sheet, item, line, pen, focused);
    } else {
        char *value = value_text(item);
        int used = sheet_write(sheet, line.x, line.y, line.width, pen, item->label) + GAP;
        int start = MAX(used, line.width - text_columns(value));
        if (!focused && item->kind == ITEM_BUTTON)
            pen.fg = look->faint;
        sheet_write(sheet, line.x + start, line.y, line.width - start, pen, value);
        free(value);
    }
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
static void draw_item(Sheet *sheet, const View *view, int i, Rect box, int rows) {
    const ViewItem *item = &view->items[i];
    Rect inner = {box.x + INDENT, box.y, box.width - INDENT - MARGIN, box.height};
    if (item->kind == ITEM_TEXT) {
        sheet_paragraph(sheet, inner, sheet_pen(sheet, sheet->look.text, 0), false, item->label);
    } else if (item->kind == ITEM_CHART && box.height > 1) {
        sheet_write(sheet, inner.x, inner.y + 1, inner.width,
                    sheet_pen(sheet, sheet->look.faint, BOLD), item->label);
        inner.y += 2;
        draw_chart(sheet, view, inner, box.height - 2);
    } else if (item->kind == ITEM_DAY) {
        if (rows > 0)
            draw_week(sheet, view, i, box);
    } else if (rows <= box.height) {
        draw_line(sheet, view, i, (Rect){box.x, box.y + rows - 1, box.width, 1});
    }
}

// The first item to show: as near to the last one as keeps the focus in sight.
static int first_shown(Sheet *sheet, const View *view, Rect box, int first) {
    int focus = line_of(view, MAX(view->focus, 0)), rows = 0;
    first = MIN(first, focus);
    while (first > 0 && !view->items[first - 1].focusable)
        first--;
    for (int i = first; i <= focus; i++)
        rows += rows_of(sheet, view, i, box.width);
    for (; first < focus && rows > box.height; first++)
        rows -= rows_of(sheet, view, first, box.width);
    return first;
}

void menu_rows_draw(Sheet *sheet, const View *view, Rect box, int *scroll) {
    if (view->item_count == 0)
        return;
    int i = *scroll = first_shown(sheet, view, box, *scroll), y = 0;
    for (int rows; i < view->item_count && y < box.height; i++, y += rows) {
        rows = rows_of(sheet, view, i, box.width);
        draw_item(sheet, view, i, (Rect){box.x, box.y + y, box.width, box.height - y}, rows);
    }
    while (i < view->item_count && line_of(view, i) != i)
        i++;
    Pen pen = sheet_pen(sheet, sheet->look.faint, 0);
    if (*scroll > 0)
        sheet_write(sheet, box.x + box.width, box.y, 1, pen, sheet->has_utf8 ? "↑" : "^");
    if (i < view->item_count)
        sheet_write(sheet, box.x + box.width, box.y + box.height - 1, 1, pen,
                    sheet->has_utf8 ? "↓" : "v");
}
