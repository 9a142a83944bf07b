#include "terminal/hud.h"

#include "engine/memory.h"

#include <stdio.h>

enum { MAX_SPANS = 48 };

// Pieces of text that are measured before they are placed.
typedef struct {
    struct {
        char text[160];
        Pen pen;
    } spans[MAX_SPANS];
    int count, columns;
} Line;

static void add(Line *line, Pen pen, const char *before, const char *text) {
    if (line->count == MAX_SPANS)
        return;
    snprintf(line->spans[line->count].text, sizeof line->spans[0].text, "%s%s", before, text);
    line->spans[line->count].pen = pen;
    line->columns += text_columns(line->spans[line->count++].text);
}

static void draw(Canvas *canvas, const Line *line, int x, int y) {
    x = MAX(MIN(x, canvas->width - line->columns), 0);
    for (int i = 0; i < line->count; i++)
        x += canvas_write(canvas, x, y, canvas->width, line->spans[i].pen, line->spans[i].text);
}

static void add_rivals(Line *line, const Canvas *canvas, const View *view) {
    const Game *game = view->board.game;
    Painter painter = {canvas, view, canvas->look.style == STYLE_ASCII ? SCALE_NARROW : SCALE_WIDE};
    Pen pen = canvas_pen(canvas, canvas->look.text, 0);
    for (int i = 0; i < game->snake_count; i++) {
        Piece sample = piece_of_sample(&painter, i);
        char text[96];
        snprintf(text, sizeof text, "%s: %d %.*s", view->board.names[i], game->snakes[i].score,
                 view->board.wins[i], "***");
        add(line, pen, i ? " " : "", "");
        add(line, sample.pen, "", sample.text);
        add(line, pen, " ", text);
    }
}

void hud_draw_scores(Canvas *canvas, const View *view, Box row) {
    const Look *look = &canvas->look;
    Line left = {.count = 0}, right = {.count = 0};
    bool is_news = look->ending == ENDING_IN_SCORE && view->board.game->status == STATUS_DEAD;
    uint32_t style = look->style == STYLE_ASCII ? 0 : BOLD;
    if (view->board.names[0][0])
        add_rivals(&left, canvas, view);
    else
        add(&left, canvas_pen(canvas, is_news ? look->alert : look->text, style), "",
            view->score_line);
    for (int i = 0; i < view->stat_count; i++) {
        add(&right, canvas_pen(canvas, look->faint, 0), left.columns + i ? "  " : "",
            view->stats[i].label);
        add(&right, canvas_pen(canvas, look->text, 0), " ", view->stats[i].value);
    }
    int width = MAX(row.width, left.columns + right.columns);
    int x = MAX(row.x - (width - row.width) / 2, 0);
    draw(canvas, &right, x + width - right.columns, row.y);
    draw(canvas, &left, x, row.y);
}

void hud_draw_marks(Canvas *canvas, const View *view, const BoardWindow *board) {
    const Game *game = view->board.game;
    if (view->board.countdown == 0)
        return;
    Pen pen = canvas_pen(canvas, canvas->look.accent, BOLD | REVERSE);
    char count[] = {' ', (char)('0' + view->board.countdown), ' ', 0};
    for (int i = 0; i < game->snake_count; i++) {
        if (!game->snakes[i].alive)
            continue;
        Point head =
            board_screen_of(board, board_point(&game->board, snake_cell(&game->snakes[i], 0)));
        // On the side that the snake is not heading for.
        bool below = view->board.gaze[i] == DIR_UP;
        char label[96];
        snprintf(label, sizeof label, "%s %s", below ? "^" : "v",
                 game->snake_count > 1 ? view->board.names[i] : count + 1);
        canvas_write(canvas, head.x, head.y + (below ? 1 : -1), canvas->width, pen, label);
    }
    if (game->snake_count > 1)
        canvas_centre(canvas, (Box){board->box.x, board->box.y, board->box.width, 1}, pen, count);
}

int hud_notice_rows(Canvas *canvas, const View *view) {
    int rows =
        canvas_paragraph(canvas, (Box){.width = canvas->width - 2}, (Pen){0}, true, view->notice);
    return MIN(rows, canvas->height / 2);
}

void hud_draw_notice(Canvas *canvas, const View *view, int room) {
    Pen pen = canvas_pen(canvas, canvas->look.text, REVERSE);
    int rows = MIN(hud_notice_rows(canvas, view), room);
    Box box = {1, canvas->height - rows, canvas->width - 2, rows};
    canvas_fill(canvas, (Box){0, box.y, canvas->width, box.height}, pen);
    canvas_paragraph(canvas, box, pen, true, view->notice);
}

void hud_draw_footer(Canvas *canvas, const View *view, int y, const char *lead) {
    Line line = {.count = 0};
    Pen strong = canvas_pen(canvas, canvas->look.text, BOLD);
    add(&line, canvas_pen(canvas, canvas->look.accent, 0), "", lead);
    for (int i = 0; i < view->hint_count; i++) {
        const Hint *hint = &view->hints[i];
        if (line.columns + text_columns(hint->key_name) + text_columns(hint->label) + 3 >
            canvas->width)
            break;
        add(&line, strong, line.columns ? "  " : "", hint->key_name);
        add(&line, canvas_pen(canvas, canvas->look.faint, 0), " ", hint->label);
    }
    draw(canvas, &line, (canvas->width - line.columns) / 2, y);
}
