#include "terminal/spans.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>

void spans_add(SpanLine *line, Pen pen, const char *before, const char *text) {
    line->spans = reserve(line->spans, &line->capacity, line->count + 1, sizeof(Span));
    line->spans[line->count] = (Span){text_format("%s%s", before, text), pen, -1};
    line->columns += text_columns(line->spans[line->count++].text);
}

void spans_start(SpanLine *line, int gap, Pen pen, const char *text) {
    line->columns += line->count > 0 ? gap : 0;
    spans_add(line, pen, "", text);
    line->spans[line->count - 1].gap = gap;
}

void spans_release(SpanLine *line) {
    for (size_t i = 0; i < line->count; i++)
        free(line->spans[i].text);
    free(line->spans);
    *line = (SpanLine){.count = 0};
}

// Where the row that starts at span `first` ends, and how wide it is.
static size_t row_end(const SpanLine *line, size_t first, int room, int *width) {
    size_t end = first;
    int taken = 0;
    for (size_t i = first; i < line->count; i++) {
        const Span *span = &line->spans[i];
        taken += (i > first ? MAX(span->gap, 0) : 0) + text_columns(span->text);
        if (taken > room && end > first)
            break;
        if (i + 1 == line->count || span[1].gap >= 0) {
            end = i + 1;
            *width = taken;
        }
    }
    return end;
}

int spans_draw(Sheet *sheet, const SpanLine *line, Rect box, bool centred) {
    int rows = 0, width = 0;
    for (size_t first = 0, end; first < line->count; first = end, rows++) {
        end = row_end(line, first, box.width, &width);
        int x = box.x + (centred ? MAX(box.width - width, 0) / 2 : 0);
        for (size_t i = first; i < end && rows < box.height; i++) {
            const Span *span = &line->spans[i];
            x += i > first ? MAX(span->gap, 0) : 0;
            x += sheet_write(sheet, x, box.y + rows, box.x + box.width - x, span->pen, span->text);
        }
    }
    return rows;
}
