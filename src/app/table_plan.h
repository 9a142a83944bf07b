// Divides a width among the columns of a table, in pixels or in characters.
#pragma once

#include "app/view.h"

// How a front end measures a table.
typedef struct {
    // The width of a cell on one line, or with `by_word` that of its longest word.
    int (*width_of)(const void *context, const ViewItem *item, int column, bool by_word);
    const void *context;
    int least_gap, most_gap;
} TableRuler;

// A cell that is wider than its column wraps. Where even that would break words, each row is
// folded into several lines.
typedef struct {
    int end; // the first item after the table
    int count;
    int line[MAX_COLUMNS], x[MAX_COLUMNS], width[MAX_COLUMNS];
    bool has_words[MAX_COLUMNS]; // or else only figures
} TablePlan;

// For the table that starts at item `first`.
TablePlan plan_table(const View *view, int first, int width, const TableRuler *ruler);
