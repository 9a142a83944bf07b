#include "app/table_plan.h"

#include "base/memory.h"

#include <string.h>

// A long table is judged by its top, and by its last row for the widest rank.
enum { ROWS_MEASURED = 60 };

// Each column's width with no wrapping, and with as much as can still be read.
typedef struct {
    int natural[MAX_COLUMNS], least[MAX_COLUMNS];
} Needs;

static bool is_figure(const char *text) {
    return text[strspn(text, "0123456789.,:%#-–— s")] == '\0';
}

static void measure_row(TablePlan *plan, Needs *needs, const ViewItem *item,
                        const TableRuler *ruler) {
    plan->count = MAX(plan->count, item->cell_count);
    for (int c = 0; c < item->cell_count; c++) {
        int natural = ruler->width_of(ruler->context, item, c, false), least = natural;
        if (!is_figure(item->cells[c])) {
            least = ruler->width_of(ruler->context, item, c, true);
            plan->has_words[c] |= item->kind == ITEM_ROW;
        }
        needs->natural[c] = MAX(needs->natural[c], natural);
        needs->least[c] = MAX(needs->least[c], least);
    }
}

// What columns `from` up to `end` take, with the gaps between them.
static int span(const int widths[], int from, int end, int gap) {
    int total = -gap;
    for (int c = from; c < end; c++)
        total += widths[c] + gap;
    return total;
}

// The columns that lack least are filled first. What is left goes to the widest column of words.
static void share_line(TablePlan *plan, const Needs *needs, int from, int end, int width,
                       const TableRuler *ruler) {
    int gap = CLAMP((width - span(needs->natural, from, end, 0)) / MAX(end - from, 1),
                    ruler->least_gap, ruler->most_gap);
    int spare = width - span(needs->least, from, end, gap), widest = from;
    for (int c = from; c < end; c++) {
        plan->width[c] = needs->least[c];
        if (plan->has_words[c] &&
            (!plan->has_words[widest] || needs->natural[c] > needs->natural[widest]))
            widest = c;
    }
    for (int round = end - from; round > 0; round--) {
        int share = spare / (end - from);
        for (int c = from; c < end; c++) {
            int more = CLAMP(needs->natural[c] - plan->width[c], 0, share);
            plan->width[c] += more;
            spare -= more;
        }
    }
    plan->width[widest] += spare;
    for (int c = from + 1; c < end; c++)
        plan->x[c] = plan->x[c - 1] + plan->width[c - 1] + gap;
}

TablePlan plan_table(const View *view, int first, int width, const TableRuler *ruler) {
    TablePlan plan = {.end = first};
    Needs needs = {{0}, {0}};
    for (; plan.end < view->item_count && view->items[plan.end].cell_count; plan.end++)
        if (plan.end < first + ROWS_MEASURED)
            measure_row(&plan, &needs, &view->items[plan.end], ruler);
    measure_row(&plan, &needs, &view->items[plan.end - 1], ruler);
    for (int c = 0; c < plan.count; c++)
        needs.least[c] = MIN(MAX(needs.least[c], MIN(needs.natural[c] / 2, width / 3)), width);

    for (int from = 0, end, line = 0; from < plan.count; from = end, line++) {
        for (end = plan.count; span(needs.least, from, end, ruler->least_gap) > width;)
            end--;
        // A row that must fold does so after its words, and keeps its figures together.
        int words = end - 1;
        while (words > from && !plan.has_words[words])
            words--;
        if (end < plan.count && plan.has_words[words])
            end = words + 1;
        share_line(&plan, &needs, from, end, width, ruler);
        for (int c = from; c < end; c++)
            plan.line[c] = line;
    }
    return plan;
}
