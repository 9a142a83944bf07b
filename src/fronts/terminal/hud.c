#include "terminal/hud.h"

#include "base/memory.h"
#include "terminal/campaign_map.h"
#include "terminal/spans.h"

#include <stdlib.h>
#include <string.h>

enum { LONG_NAME = 24, SHORT_NAME = 3, WRAPPED_NAME = 6, METER_WIDTH = 8 }; // columns

static void add_meter(SpanLine *line, const Sheet *sheet, Meter meter, int width) {
    if (!meter.piece)
        return;
    const Look *look = &sheet->look;
    Pen pen =
        sheet_pen(sheet, 3 * meter.ticks_left < meter.ticks_given ? look->alert : look->accent, 0);
    int full = (meter.ticks_left * width + meter.ticks_given - 1) / meter.ticks_given;
    bool is_rich = sheet->has_utf8 && !look->style->is_lettered;
    for (int i = 0; i < width; i++)
        spans_add(line, pen, i ? "" : " ", i < full ? (is_rich ? "█" : "#") : is_rich ? "░" : "-");
}

// To free().
static char *shortened(const char *whole, int columns) {
    char *name = text_copy(whole);
    for (size_t end = strlen(name); text_columns(name) > columns; name[end] = '\0')
        for (end--; end > 0 && (name[end] & 0xC0) == 0x80;)
            end--;
    return name;
}

// Names are cut to `longest` columns, so that everyone's figures fit the row.
static void add_rival(SpanLine *line, const Sheet *sheet, const View *view, int snake,
                      int longest) {
    const BoardView *board = &view->board;
    Brush brush = {sheet, view, sheet->look.style->is_lettered ? SCALE_NARROW : SCALE_WIDE};
    Pen pen = sheet_pen(sheet, sheet->look.text, 0);
    Stamp sample = stamp_of_sample(&brush, snake);
    spans_start(line, 1, sample.pen, sample.text);
    spans_add(line, sample.pen, "", longest > SHORT_NAME ? look_face_of(board->seats[snake]) : "");

    char *name = shortened(board->names[snake], longest), standing[32];
    standing_of(view, snake, standing, sizeof standing);
    char *text = text_format("%s: %s%s%.*s", name, standing, board->wins[snake] ? " " : "",
                             board->wins[snake], "***");
    spans_add(line, pen, " ", text);
    add_meter(line, sheet, game_meter(board->game, snake), 3);
    free(text);
    free(name);
}

static void add_rivals(SpanLine *line, const Sheet *sheet, const View *view, int longest) {
    spans_release(line);
    for (int i = 0; i < view->board.game->snake_count; i++)
        add_rival(line, sheet, view, i, longest);
}

static void add_score(SpanLine *line, const Sheet *sheet, const View *view) {
    const Look *look = &sheet->look;
    if (view->board.names[0][0]) {
        int longest = LONG_NAME;
        do
            add_rivals(line, sheet, view, longest);
        while (line->columns > sheet->width && --longest >= SHORT_NAME);
        if (line->columns > sheet->width)
            add_rivals(line, sheet, view, WRAPPED_NAME);
        return;
    }
    spans_start(line, 0,
                sheet_pen(sheet, view->score_is_news ? look->alert : look->text,
                          look->style->is_lettered ? 0 : BOLD),
                view->score_line);
    Meter meter = game_meter(view->board.game, 0);
    if (meter.piece) {
        spans_start(line, 2, sheet_pen(sheet, look->faint, 0), tr(pieces[meter.piece].label));
        add_meter(line, sheet, meter, METER_WIDTH);
    }
}

int hud_draw_scores(Sheet *sheet, const View *view, Rect box) {
    const Look *look = &sheet->look;
    SpanLine line = {.count = 0};
    add_score(&line, sheet, view);
    size_t first_stat = line.count;
    // In versus the aim says it all, and the players need the room.
    for (const Stat *stat = view->stats; stat < view->stats + view->stat_count && !view->aim;
         stat++) {
        Rgb colour = stat->kind == STAT_AHEAD    ? look->accent
                     : stat->kind == STAT_BEHIND ? look->alert
                                                 : look->text;
        spans_start(&line, 2, sheet_pen(sheet, look->faint, 0), stat->label);
        spans_add(&line, sheet_pen(sheet, colour, 0), " ", stat->value);
    }
    // The stats stand at the board's right edge, or if they need more, reach beyond both.
    int width = MIN(MAX(box.width, line.columns), sheet->width);
    if (first_stat < line.count)
        line.spans[first_stat].gap += MAX(width - line.columns, 0);
    box.x = CLAMP(box.x - (width - box.width) / 2, 0, sheet->width - width);
    int rows = spans_draw(sheet, &line, (Rect){box.x, box.y, width, box.height}, false);
    spans_release(&line);
    return rows;
}

// On a row of the board's border, and beyond its ends if need be.
static void write_on_border(Sheet *sheet, Rect row, Pen pen, const char *words) {
    char *text = text_format(" %s ", words);
    int width = MIN(text_columns(text), sheet->width);
    sheet_write(sheet, CLAMP(row.x + (row.width - width) / 2, 0, sheet->width - width), row.y,
                width, pen, text);
    free(text);
}

void hud_draw_aim(Sheet *sheet, const View *view, Rect board) {
    if (!view->aim)
        return;
    int favourite = favourite_of(view->board.game);
    write_on_border(sheet, board, sheet_pen(sheet, sheet->look.accent, BOLD), view->aim);
    if (favourite == NO_SNAKE || view->layout != LAYOUT_BOARD)
        return;
    char *news = text_format(tr("Longest: %s"), view->board.names[favourite]);
    board.y += board.height - 1;
    write_on_border(sheet, board, sheet_pen(sheet, sheet->look.text, 0), news);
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
        spans_add(&line, sheet_pen(sheet, sheet->look.text, BOLD), i ? " : " : "",
                  (char[]){(char)('0' + view->board.wins[i]), '\0'});
    spans_draw(sheet, &line, (Rect){box.x, box.y + box.height - 1, box.width, 1}, true);
    spans_release(&line);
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
        // With more than two snakes, two tags share a row.
        int room = game->snake_count > 2 ? board->box.width / 2 : sheet->width;
        char *name = shortened(view->board.names[i],
                               MAX(room - (keys ? text_columns(keys) + 4 : 2), WRAPPED_NAME));
        char *who = keys && game->snake_count > 1
                        ? text_format(tr("%s: %s"), name, keys)
                        : text_copy(game->snake_count > 1 ? name : count + 1);
        free(name);
        // It runs leftward from a head that is too near the right edge.
        bool is_flipped = head.x + text_columns(who) + 2 > sheet->width;
        char *label = text_format("%s %s", is_flipped ? who : pointer, is_flipped ? pointer : who);
        sheet_write(sheet, is_flipped ? MAX(head.x + 1 - text_columns(label), 0) : head.x,
                    head.y + (below ? board->zoom : -1), sheet->width, pen, label);
        free(label);
        free(who);
    }
    if (game->snake_count > 1)
        sheet_centre(sheet,
                     (Rect){board->box.x, board->box.y + (view->aim != NULL), board->box.width, 1},
                     pen, count);
}

int hud_notice_rows(Sheet *sheet, const View *view) {
    return MIN(sheet_rows(view->notice, sheet->width - 2), sheet->height / 2);
}

void hud_draw_notice(Sheet *sheet, const View *view, Rect box) {
    Pen pen = sheet_pen(sheet, sheet->look.text, REVERSE);
    sheet_fill(sheet, box, pen);
    sheet_paragraph(sheet, (Rect){box.x + 1, box.y, box.width - 2, box.height}, pen, true,
                    view->notice);
}

int hud_draw_hints(Sheet *sheet, const View *view, Rect box, const char *lead) {
    SpanLine line = {.count = 0};
    if (*lead)
        spans_start(&line, 0, sheet_pen(sheet, sheet->look.accent, 0), lead);
    for (const Hint *hint = view->hints; hint < view->hints + view->hint_count; hint++) {
        spans_start(&line, 2, sheet_pen(sheet, sheet->look.text, BOLD), hint->key_name);
        spans_add(&line, sheet_pen(sheet, sheet->look.faint, 0), " ", hint->label);
    }
    int rows = spans_draw(sheet, &line, box, true);
    spans_release(&line);
    return rows;
}

int hud_hint_rows(Sheet *sheet, const View *view) {
    return hud_draw_hints(sheet, view, (Rect){.width = sheet->width}, "");
}

int hud_draw_footer(Sheet *sheet, const View *view, int end) {
    int rows = CLAMP(hud_hint_rows(sheet, view), 1, MAX(end / 4, 1));
    hud_draw_hints(sheet, view, (Rect){0, end - rows, sheet->width, rows}, "");
    return end - rows;
}

int hud_help_rows(const View *view, int width) {
    int rows = 0;
    for (int i = 0; i < view->item_count; i++)
        rows = MAX(rows, sheet_rows(view->items[i].help, width));
    return rows;
}
