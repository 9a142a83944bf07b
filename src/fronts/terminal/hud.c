#include "terminal/hud.h"

#include "base/memory.h"
#include "terminal/campaign_map.h"

#include <stdlib.h>
#include <string.h>

enum { LONG_NAME = 24, SHORT_NAME = 3, METER_WIDTH = 8 }; // columns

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

static void release(SpanLine *line) {
    for (size_t i = 0; i < line->count; i++)
        free(line->spans[i].text);
    free(line->spans);
    *line = (SpanLine){.count = 0};
}

// Frees the spans too.
static void draw(Sheet *sheet, SpanLine *line, int x, int y) {
    x = MAX(MIN(x, sheet->width - line->columns), 0);
    for (size_t i = 0; i < line->count; i++)
        x += sheet_write(sheet, x, y, sheet->width, line->spans[i].pen, line->spans[i].text);
    release(line);
}

static void add_meter(SpanLine *line, const Sheet *sheet, Meter meter, int width) {
    if (!meter.piece)
        return;
    const Look *look = &sheet->look;
    Pen pen =
        sheet_pen(sheet, 3 * meter.ticks_left < meter.ticks_given ? look->alert : look->accent, 0);
    int full = (meter.ticks_left * width + meter.ticks_given - 1) / meter.ticks_given;
    bool is_rich = sheet->has_utf8 && !look->style->is_lettered;
    for (int i = 0; i < width; i++)
        add(line, pen, i ? "" : " ", i < full ? (is_rich ? "█" : "#") : is_rich ? "░" : "-");
}

// Names are cut to `longest` columns, so that everyone's figures fit the row.
static void add_rival(SpanLine *line, const Sheet *sheet, const View *view, int snake,
                      int longest) {
    const BoardView *board = &view->board;
    Brush brush = {sheet, view, sheet->look.style->is_lettered ? SCALE_NARROW : SCALE_WIDE};
    Pen pen = sheet_pen(sheet, sheet->look.text, 0);
    Stamp sample = stamp_of_sample(&brush, snake);
    add(line, pen, snake ? " " : "", "");
    add(line, sample.pen, "", sample.text);
    add(line, sample.pen, "", longest > SHORT_NAME ? look_face_of(board->seats[snake]) : "");

    char *name = text_copy(board->names[snake]), standing[32];
    for (size_t end = strlen(name); text_columns(name) > longest; name[end] = '\0')
        for (end--; end > 0 && (name[end] & 0xC0) == 0x80;)
            end--;
    standing_of(view, snake, standing, sizeof standing);
    char *text = text_format("%s: %s%s%.*s", name, standing, board->wins[snake] ? " " : "",
                             board->wins[snake], "***");
    add(line, pen, " ", text);
    add_meter(line, sheet, game_meter(board->game, snake), 3);
    free(text);
    free(name);
}

static void add_rivals(SpanLine *line, const Sheet *sheet, const View *view) {
    for (int longest = LONG_NAME;; longest--) {
        for (int i = 0; i < view->board.game->snake_count; i++)
            add_rival(line, sheet, view, i, longest);
        if (line->columns <= sheet->width || longest == 1)
            return;
        release(line);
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
    Meter meter = game_meter(view->board.game, 0);
    if (meter.piece && !view->board.names[0][0]) {
        add(&left, sheet_pen(sheet, look->faint, 0), "  ", tr(pieces[meter.piece].label));
        add_meter(&left, sheet, meter, METER_WIDTH);
    }
    // In versus the aim says it all, and the players need the room.
    for (int i = 0; i < view->stat_count && !view->aim; i++) {
        add(&right, sheet_pen(sheet, look->faint, 0), left.columns + i ? "  " : "",
            view->stats[i].label);
        StatKind kind = view->stats[i].kind;
        add(&right,
            sheet_pen(sheet,
                      kind == STAT_AHEAD    ? look->accent
                      : kind == STAT_BEHIND ? look->alert
                                            : look->text,
                      0),
            " ", view->stats[i].value);
    }
    int width = MAX(row.width, left.columns + right.columns);
    int x = MAX(row.x - (width - row.width) / 2, 0);
    draw(sheet, &right, x + width - right.columns, row.y);
    draw(sheet, &left, x, row.y);
}

void hud_draw_aim(Sheet *sheet, const View *view, Rect board) {
    if (!view->aim)
        return;
    int favourite = favourite_of(view->board.game);
    char *text = text_format(" %s ", view->aim);
    sheet_centre(sheet, board, sheet_pen(sheet, sheet->look.accent, BOLD), text);
    free(text);
    if (favourite == NO_SNAKE || view->layout != LAYOUT_BOARD)
        return;
    char *news = text_format(tr("Longest: %s"), view->board.names[favourite]);
    text = text_format(" %s ", news);
    board.y += board.height - 1;
    sheet_centre(sheet, board, sheet_pen(sheet, sheet->look.text, 0), text);
    free(text);
    free(news);
}

static const char *const trophy[] = {".-=======-.", "(|   1   |)", "`-.   .-'", "_|___|_"};

int hud_match_rows(const View *view, int spare) {
    if (view->medal)
        return CLAMP(spare, 0, 2);
    if (view->layout != LAYOUT_RESULT || !view_is_match(view))
        return 0;
    return view->ending.ends_match && spare > COUNT_OF(trophy) ? COUNT_OF(trophy) + 1 : 1;
}

static void draw_medal(Sheet *sheet, Medal medal, Rect box) {
    if (box.height > 1)
        sheet_centre(sheet, box, sheet_pen(sheet, sheet->look.alert, 0), "\\ /");
    box.y += box.height - 1;
    sheet_centre(sheet, box, sheet_pen(sheet, sheet->look.faint, 0), "(   )");
    campaign_draw_medal(sheet, (Point){box.x + (box.width - 1) / 2, box.y}, medal,
                        sheet->look.page);
}

void hud_draw_match(Sheet *sheet, const View *view, Rect box) {
    if (box.height > 0 && view->medal)
        draw_medal(sheet, view->medal, box);
    if (box.height == 0 || view->medal)
        return;
    for (int i = 0; i < box.height - 1; i++)
        sheet_centre(sheet, (Rect){box.x, box.y + i, box.width, 1},
                     sheet_pen(sheet, sheet->look.accent, BOLD), trophy[i]);
    SpanLine line = {.count = 0};
    for (int i = 0; i < view->board.game->snake_count; i++)
        add(&line, sheet_pen(sheet, sheet->look.text, BOLD), i ? " : " : "",
            (char[]){(char)('0' + view->board.wins[i]), '\0'});
    draw(sheet, &line, box.x + (box.width - line.columns) / 2, box.y + box.height - 1);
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
        const char *pointer = below ? "^" : "v", *keys = view->board.keys[i];
        char *who = keys && game->snake_count > 1
                        ? text_format(tr("%s: %s"), view->board.names[i], keys)
                        : text_copy(game->snake_count > 1 ? view->board.names[i] : count + 1);
        // It runs leftward from a head that is too near the right edge.
        bool is_flipped = head.x + text_columns(who) + 2 > sheet->width;
        char *label = text_format("%s %s", is_flipped ? who : pointer, is_flipped ? pointer : who);
        sheet_write(sheet, is_flipped ? MAX(head.x + 1 - text_columns(label), 0) : head.x,
                    head.y + (below ? 1 : -1), sheet->width, pen, label);
        free(label);
        free(who);
    }
    if (game->snake_count > 1)
        sheet_centre(sheet,
                     (Rect){board->box.x, board->box.y + (view->aim != NULL), board->box.width, 1},
                     pen, count);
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
