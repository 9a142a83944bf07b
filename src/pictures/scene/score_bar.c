// Scores, meters and stats, in each of the places where a look keeps them.
#include "scene/hud.h"

#include "scene/art/art.h"

#include <stdio.h>
#include <stdlib.h>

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
static float draw_own_meter(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    PieceId piece = game_meter(view->board.game, 0).piece;
    if (!piece || !*view->score_line)
        return 0;
    float pt = canvas->pt, width = CLAMP(box.width * 0.4F, 60 * pt, 130 * pt);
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
    box = box_around(box_centre(box), box.width, 38 * canvas->pt);
    draw_text(canvas, stat->label, cut_top(&box, 15 * canvas->pt),
              aligned(type_regular(canvas, 12, look->faint), align));
    Type value = type_bold(canvas, 18,
                           is_beaten(canvas->view, stat) ? look->accent
                           : stat->kind == STAT_BEHIND   ? look->alert
                                                         : look->text);
    if (stat->kind == STAT_CLOCK)
        draw_text(canvas, stat->value, (Box){box.x, box.y, box.width + 12 * canvas->pt, box.height},
                  value);
    else
        draw_text(canvas, stat->value, box,
                  aligned(type_to_fit(canvas, stat->value, value, box.width), align));
}

// Returns its width.
static float draw_score(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    if (!canvas->look->style->is_soft || !*view->score_line)
        return draw_text(canvas, view->score_line, box, type_bold(canvas, 22, canvas->look->text));
    char score[12];
    snprintf(score, sizeof score, "%d", view->board.game->snakes[0].score);
    draw_apple(canvas, box_centre(cut_left(&box, 32 * pt)), 34 * pt, canvas->look->food);
    cut_left(&box, 8 * pt);
    return 40 * pt + draw_text(canvas, score, box, type_bold(canvas, 30, canvas->look->text));
}

Box draw_score_bar(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    float pt = canvas->pt, gap = MIN(28 * pt, canvas->surface.width / 26);
    if (view_is_versus(view)) {
        draw_players(canvas, box);
        return (Box){0};
    }
    if (box.height > box.width) {
        draw_score(canvas, cut_top(&box, 48 * pt));
        if (draw_own_meter(canvas, (Box){box.x, box.y, box.width, 28 * pt}) > 0)
            cut_top(&box, 28 * pt);
        for (int i = 0; i < view->stat_count; i++)
            draw_stat(canvas, &view->stats[i], cut_top(&box, 48 * pt), ALIGN_LEFT);
        return (Box){0};
    }
    // With no score to stand opposite, the first stat takes its place.
    bool scored = *view->score_line;
    if (scored)
        cut_left(&box, draw_score(canvas, box) + gap);
    cut_left(&box, draw_own_meter(canvas, box));
    for (int i = view->stat_count - 1; i >= !scored; i--) {
        float width = stat_width(canvas, &view->stats[i]);
        if (width > box.width)
            continue;
        draw_stat(canvas, &view->stats[i], cut_right(&box, width), ALIGN_RIGHT);
        cut_right(&box, gap);
    }
    if (scored || view->stat_count == 0)
        return box;
    draw_stat(canvas, &view->stats[0], box, ALIGN_LEFT);
    return (Box){0};
}

Box draw_score_line(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    const Look *look = canvas->look;
    if (view_is_versus(view)) {
        draw_players(canvas, box);
        return (Box){0};
    }

    Type type = (look->style->has_thin_score ? type_regular : type_bold)(
        canvas, look->style->score_size, view->score_is_news ? look->alert : look->text);
    cut_left(&box, draw_text(canvas, view->score_line, box, type) + 16 * canvas->pt);
    cut_left(&box, draw_own_meter(canvas, box));
    Type faint = type_regular(canvas, 14, look->faint);
    for (int i = 0; i < view->stat_count; i++) {
        char *text = text_format(tr("%s: %s"), view->stats[i].label, view->stats[i].value);
        float width = steady_width(canvas, &view->stats[i], text, faint), gap = 18 * canvas->pt;
        if (width <= box.width) {
            draw_text(canvas, text,
                      (Box){box.x + box.width - width, box.y, width + gap / 2, box.height}, faint);
            cut_right(&box, width + gap);
        }
        free(text);
    }
    return box;
}

void draw_final_score(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    if (view_is_versus(view)) {
        draw_match_score(canvas, box);
        return;
    }
    char points[12];
    snprintf(points, sizeof points, "%d", view->board.game->snakes[0].score);
    const char *score = view->final_time ? view->final_time : points;
    Type type = type_bold(canvas, 54, view->new_best ? canvas->look->accent : canvas->look->text);
    float pt = canvas->pt, apple = canvas->look->style->is_soft && !view->final_time ? 56 * pt : 0;
    box = box_around(box_centre(box), apple + text_width(canvas, score, type), box.height);
    if (apple > 0)
        draw_apple(canvas, (Vec){box.x + 20 * pt, box.y + box.height / 2}, 48 * pt,
                   canvas->look->food);
    cut_left(&box, apple);
    draw_text(canvas, score, box, type);
    for (int side = -1; side <= 1 && view->new_best; side += 2)
        draw_star(canvas,
                  vec_along(box_centre(box), (Vec){1, 0},
                            side * ((box.width + apple) / 2 + 28 * pt) - apple / 2),
                  14 * pt, side * 0.25F, canvas->look->accent);
}
