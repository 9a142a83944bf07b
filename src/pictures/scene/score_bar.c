// Scores, meters and stats, in each of the places where a look keeps them.
#include "scene/hud.h"

#include "scene/art/art.h"
#include "scene/medal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In points. The widths are the least that each part is allowed, whatever its figures.
enum { SCORE_ROW = 44, METER_ROW = 28, STAT_ROW = 38 };
enum { SCORE_WIDTH = 120, METER_WIDTH = 72, STAT_WIDTH = 62, CLOCK_WIDTH = 92 };

static const char digits[] = "0123456789";

void draw_meter(Canvas *canvas, int snake, Box box) {
    Meter meter = game_meter(canvas->view->board.game, snake);
    if (!meter.piece)
        return;
    const Look *look = canvas->look;
    float left = (float)meter.ticks_left / meter.ticks_given, round = canvas_rounding(canvas, 6);
    draw_box(canvas, box, round, canvas_raised(canvas, 0.22F));
    box.width *= left;
    draw_box(canvas, box, round, left < 1 / 3.0F ? look->alert : look->accent);
}

// A solo game's meter with its picture, from the left of a box. Returns its width.
static float draw_own_meter(Canvas *canvas, Box box, float room) {
    const View *view = canvas->view;
    PieceId piece = game_meter(view->board.game, 0).piece;
    if (!piece || !*view->score_line)
        return 0;
    float pt = canvas->pt, width = CLAMP(room, METER_WIDTH * pt, 130 * pt);
    box.width = box.width < 100 * pt ? box.width : width;
    Stage stage = stage_loose(canvas, 20 * pt);
    stage.painter->piece(&stage, &(Figure){.piece = piece,
                                           .at = box_centre(cut_left(&box, 22 * pt)),
                                           .size = 22 * pt,
                                           .colour = canvas->look->text});
    draw_meter(canvas, 0, box_around(box_centre(box), box.width - 12 * pt, 10 * pt));
    return width;
}

// A clock is measured as zeros, so that nothing beside it shakes as it runs.
static float steady_width(const Canvas *canvas, const Stat *stat, const char *text, Type type) {
    char *zeros = text_copy(text);
    for (char *c = zeros; *c && stat->kind == STAT_CLOCK; c++)
        if (*c > '0' && *c <= '9')
            *c = '0';
    float width = text_width(canvas, zeros, type);
    free(zeros);
    return width;
}

static float stat_width(const Canvas *canvas, const Stat *stat) {
    return MAX(text_width(canvas, stat->label, type_regular(canvas, 12, BLACK)),
               steady_width(canvas, stat, stat->value, type_bold(canvas, 18, BLACK)));
}

// Whether the best score has been passed in this game.
static bool is_beaten(const View *view, const Stat *stat) {
    bool beaten = view->new_best;
    for (int i = 0; i < view->board.happening_count; i++)
        beaten |= view->board.happenings[i].kind == HAPPENED_BEST;
    return (beaten && stat->kind == STAT_BEST) || stat->kind == STAT_AHEAD;
}

static void draw_stat(Canvas *canvas, const Stat *stat, Box box, Align align) {
    const Look *look = canvas->look;
    box = box_around(box_centre(box), box.width, MIN(box.height, STAT_ROW * canvas->pt));
    draw_text(canvas, stat->label, cut_top(&box, 15 * canvas->pt),
              aligned(type_regular(canvas, 12, look->faint), align));
    Type value = type_bold(canvas, 18,
                           is_beaten(canvas->view, stat) ? look->accent
                           : stat->kind == STAT_BEHIND   ? look->alert
                                                         : look->text);
    if (stat->kind == STAT_CLOCK) {
        // Its size goes by its zeros too, and wider figures may reach into the gap.
        value.size *= MIN(box.width / steady_width(canvas, stat, stat->value, value), 1);
        box.width += 12 * canvas->pt;
        align = ALIGN_LEFT;
    }
    draw_text(canvas, stat->value, box, aligned(value, align));
}

static Type score_type(const Canvas *canvas) {
    const Look *look = canvas->look;
    return (look->style->has_thin_score ? type_regular : type_bold)(
        canvas, look->style->score_size, canvas->view->score_is_news ? look->alert : look->text);
}

// Returns its width.
static float draw_score(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    const Look *look = canvas->look;
    float pt = canvas->pt;
    if (!look->style->is_soft || !*view->score_line)
        return draw_text(canvas, view->score_line, box, score_type(canvas));
    char score[12];
    snprintf(score, sizeof score, "%d", view->board.game->snakes[0].score);
    draw_food(canvas, box_centre(cut_left(&box, 32 * pt)), 34 * pt, look->food);
    cut_left(&box, 8 * pt);
    return 40 * pt + draw_text(canvas, score, box, type_bold(canvas, 30, look->text));
}

static bool has_meter(const View *view) {
    return game_meter(view->board.game, 0).piece;
}

float scores_column_height(const Canvas *canvas) {
    const View *view = canvas->view;
    if (view_is_versus(view))
        return (34 + 42 * view->board.game->snake_count) * canvas->pt;
    return (SCORE_ROW + has_meter(view) * METER_ROW + view->stat_count * STAT_ROW) * canvas->pt;
}

// With four digits, whatever the score is now.
static float room_for_score(const Canvas *canvas) {
    const char *line = canvas->view->score_line;
    if (canvas->look->style->is_soft)
        return SCORE_WIDTH * canvas->pt;
    size_t start = strcspn(line, digits);
    char *widest =
        text_format("%.*s0000 %s", (int)start, line, line + start + strspn(line + start, digits));
    float width = text_width(canvas, widest, score_type(canvas));
    free(widest);
    return MAX(width, SCORE_WIDTH * canvas->pt);
}

static float room_for_stats(const Canvas *canvas) {
    const View *view = canvas->view;
    float pt = canvas->pt, total = 0;
    for (const Stat *stat = view->stats; stat < view->stats + view->stat_count; stat++) {
        float words = strpbrk(stat->value, digits)
                          ? text_width(canvas, stat->label, type_regular(canvas, 12, BLACK))
                          : stat_width(canvas, stat);
        total += MAX(words + 10 * pt, (stat->kind == STAT_CLOCK ? CLOCK_WIDTH : STAT_WIDTH) * pt);
    }
    return total;
}

float scores_row_width(const Canvas *canvas) {
    if (view_is_versus(canvas->view))
        return 0;
    return room_for_score(canvas) + has_meter(canvas->view) * METER_WIDTH * canvas->pt +
           room_for_stats(canvas);
}

float stats_row_height(const Canvas *canvas, float width) {
    return scores_row_width(canvas) > width + 1 ? STAT_ROW * canvas->pt : 0;
}

Box draw_scores_column(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    if (view_is_versus(view)) {
        draw_players(canvas, box, true);
        return (Box){0};
    }
    draw_score(canvas, cut_top(&box, SCORE_ROW * pt));
    if (draw_own_meter(canvas, (Box){box.x, box.y, box.width, METER_ROW * pt}, box.width * 0.4F) >
        0)
        cut_top(&box, METER_ROW * pt);
    float step = MIN(48 * pt, box.height / MAX(view->stat_count, 1));
    for (int i = 0; i < view->stat_count; i++)
        draw_stat(canvas, &view->stats[i], cut_top(&box, step), ALIGN_LEFT);
    return box;
}

// As plain words in a line, as the simpler looks have them. Returns false if they do not fit.
static bool draw_stats_in_words(Canvas *canvas, Box *box) {
    const View *view = canvas->view;
    Type faint = type_regular(canvas, 14, canvas->look->faint);
    char *texts[MAX_STATS];
    float gap = 18 * canvas->pt, total = -gap;
    for (int i = 0; i < view->stat_count; i++) {
        texts[i] = text_format(tr("%s: %s"), view->stats[i].label, view->stats[i].value);
        total += steady_width(canvas, &view->stats[i], texts[i], faint) + gap;
    }
    bool fits = total <= box->width;
    for (int i = 0; i < view->stat_count; i++) {
        if (fits) {
            Box own = cut_right(box, steady_width(canvas, &view->stats[i], texts[i], faint) + gap);
            draw_text(canvas, texts[i], box_moved(own, (Vec){gap, 0}), faint);
        }
        free(texts[i]);
    }
    return fits;
}

static float stats_width(const Canvas *canvas) {
    float total = 0;
    for (int i = 0; i < canvas->view->stat_count; i++)
        total += stat_width(canvas, &canvas->view->stats[i]);
    return total;
}

// From the right of the box, which loses their room. If that is short, each gives up its share.
static void draw_stats(Canvas *canvas, Box *box) {
    const View *view = canvas->view;
    if (canvas->look->style->score_place != SCORE_IN_BAR && draw_stats_in_words(canvas, box))
        return;
    float total = stats_width(canvas), gaps = MAX(view->stat_count - 1, 1);
    float gap = CLAMP((box->width - total) / gaps, 8 * canvas->pt, 28 * canvas->pt);
    float share = MIN((box->width - gap * (view->stat_count - 1)) / MAX(total, 1), 1);
    // Under a card, the score alone is better than stats that cannot be read.
    for (int i = view->stat_count - 1; i >= 0 && (share > 0.9F || view->layout == LAYOUT_BOARD);
         i--) {
        const Stat *stat = &view->stats[i];
        draw_stat(canvas, stat, cut_right(box, share * stat_width(canvas, stat)), ALIGN_RIGHT);
        cut_right(box, gap);
    }
}

Box draw_scores_across(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    float pt = canvas->pt, row = stats_row_height(canvas, box.width);
    if (view_is_versus(view)) {
        draw_players(canvas, box, false);
        return (Box){0};
    }
    bool has_row = row > 0 && box.height > row + 20 * pt;
    Box stats = has_row ? cut_bottom(&box, row) : box, score = box;
    if (!has_row && row == 0)
        score.width -= has_meter(view) * METER_WIDTH * pt + room_for_stats(canvas);
    cut_left(&box, draw_score(canvas, score) + 12 * pt);
    // The meter shortens before the stats do.
    float spare = box.width - (has_row ? 0 : stats_width(canvas) + view->stat_count * 12 * pt);
    cut_left(&box, draw_own_meter(canvas, box, MIN(box.width * 0.4F, spare)));
    draw_stats(canvas, has_row ? &stats : &box);
    return box_inset(box, 0, 2 * pt);
}

void draw_final_score(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    if (view_is_match(view)) {
        draw_match_score(canvas, box);
        return;
    }
    char points[12];
    snprintf(points, sizeof points, "%d", view->board.game->snakes[0].score);
    const char *score = view->final_time ? view->final_time : points;
    Type type = type_bold(canvas, 54, view->new_best ? canvas->look->accent : canvas->look->text);
    float pt = canvas->pt, apple = canvas->look->style->is_soft && !view->final_time ? 56 * pt : 0;
    if (view->medal) {
        apple = 62 * pt;
        type = type_to_fit(canvas, score, type, box.width - apple);
    }
    box = box_around(box_centre(box), apple + text_width(canvas, score, type), box.height);
    if (view->medal)
        draw_medal_on_ribbon(canvas, view->medal, (Box){box.x, box.y, 50 * pt, box.height});
    else if (apple > 0)
        draw_food(canvas, (Vec){box.x + 20 * pt, box.y + box.height / 2}, 48 * pt,
                  canvas->look->food);
    cut_left(&box, apple);
    draw_text(canvas, score, box, type);
    for (int side = -1; side <= 1 && view->new_best && !view->medal; side += 2)
        draw_star(canvas,
                  vec_along(box_centre(box), (Vec){1, 0},
                            side * ((box.width + apple) / 2 + 28 * pt) - apple / 2),
                  14 * pt, side * 0.25F, canvas->look->accent);
}
