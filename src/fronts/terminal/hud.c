#include "terminal/hud.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    char *text;
    Pen pen;
} Span;

// Runs of text that are measured before they are placed. Start from {0}.
typedef struct {
    Span *spans;
    size_t count, capacity;
    int columns;
} SpanLine;

static void add(SpanLine *line, Pen pen, const char *before, const char *text) {
    line->spans = reserve(line->spans, &line->capacity, line->count + 1, sizeof(Span));
    line->spans[line->count] = (Span){text_format("%s%s", before, text), pen};
    line->columns += text_columns(line->spans[line->count++].text);
}

// Frees the spans too.
static void draw(Sheet *sheet, SpanLine *line, int x, int y) {
    x = MAX(MIN(x, sheet->width - line->columns), 0);
    for (size_t i = 0; i < line->count; i++) {
        x += sheet_write(sheet, x, y, sheet->width, line->spans[i].pen, line->spans[i].text);
        free(line->spans[i].text);
    }
    free(line->spans);
}

static void add_rivals(SpanLine *line, const Sheet *sheet, const View *view) {
    const Game *game = view->board.game;
    Brush brush = {sheet, view, sheet->look.style->is_lettered ? SCALE_NARROW : SCALE_WIDE};
    Pen pen = sheet_pen(sheet, sheet->look.text, 0);
    for (int i = 0; i < game->snake_count; i++) {
        Stamp sample = stamp_of_sample(&brush, i);
        char *text = text_format("%s: %d %.*s", view->board.names[i], game->snakes[i].score,
                                 view->board.wins[i], "***");
        add(line, pen, i ? " " : "", "");
        add(line, sample.pen, "", sample.text);
        add(line, pen, " ", text);
        free(text);
    }
}

void hud_draw_scores(Sheet *sheet, const View *view, Rect row) {
    const Look *look = &sheet->look;
    SpanLine left = {.count = 0}, right = {.count = 0};
    uint32_t style = look->style->is_lettered ? 0 : BOLD;
    if (view->board.names[0][0])
        add_rivals(&left, sheet, view);
    else
        add(&left, sheet_pen(sheet, view->score_is_news ? look->alert : look->text, style), "",
            view->score_line);
    for (int i = 0; i < view->stat_count; i++) {
        add(&right, sheet_pen(sheet, look->faint, 0), left.columns + i ? "  " : "",
            view->stats[i].label);
        add(&right, sheet_pen(sheet, look->text, 0), " ", view->stats[i].value);
    }
    int width = MAX(row.width, left.columns + right.columns);
    int x = MAX(row.x - (width - row.width) / 2, 0);
    draw(sheet, &right, x + width - right.columns, row.y);
    draw(sheet, &left, x, row.y);
}

void hud_draw_marks(Sheet *sheet, const View *view, const BoardWindow *board) {
    const Game *game = view->board.game;
    if (view->board.countdown == 0)
        return;
    Pen pen = sheet_pen(sheet, sheet->look.accent, BOLD | REVERSE);
    char count[] = {' ', (char)('0' + view->board.countdown), ' ', 0};
    for (int i = 0; i < game->snake_count; i++) {
        if (!game->snakes[i].alive)
            continue;
        Point head =
            board_screen_of(board, board_point(&game->board, snake_cell(&game->snakes[i], 0)));
        // On the side that the snake is not heading for.
        bool below = view->board.gaze[i] == DIR_UP;
        char *label = text_format("%s %s", below ? "^" : "v",
                                  game->snake_count > 1 ? view->board.names[i] : count + 1);
        sheet_write(sheet, head.x, head.y + (below ? 1 : -1), sheet->width, pen, label);
        free(label);
    }
    if (game->snake_count > 1)
        sheet_centre(sheet, (Rect){board->box.x, board->box.y, board->box.width, 1}, pen, count);
}

int hud_notice_rows(Sheet *sheet, const View *view) {
    int rows =
        sheet_paragraph(sheet, (Rect){.width = sheet->width - 2}, (Pen){0}, true, view->notice);
    return MIN(rows, sheet->height / 2);
}

void hud_draw_notice(Sheet *sheet, const View *view, int room) {
    Pen pen = sheet_pen(sheet, sheet->look.text, REVERSE);
    int rows = MIN(hud_notice_rows(sheet, view), room);
    Rect box = {1, sheet->height - rows, sheet->width - 2, rows};
    sheet_fill(sheet, (Rect){0, box.y, sheet->width, box.height}, pen);
    sheet_paragraph(sheet, box, pen, true, view->notice);
}

void hud_draw_footer(Sheet *sheet, const View *view, int y, const char *lead) {
    SpanLine line = {.count = 0};
    Pen strong = sheet_pen(sheet, sheet->look.text, BOLD);
    add(&line, sheet_pen(sheet, sheet->look.accent, 0), "", lead);
    for (int i = 0; i < view->hint_count; i++) {
        const Hint *hint = &view->hints[i];
        if (line.columns + text_columns(hint->key_name) + text_columns(hint->label) + 3 >
            sheet->width)
            break;
        add(&line, strong, line.columns ? "  " : "", hint->key_name);
        add(&line, sheet_pen(sheet, sheet->look.faint, 0), " ", hint->label);
    }
    draw(sheet, &line, (sheet->width - line.columns) / 2, y);
}
