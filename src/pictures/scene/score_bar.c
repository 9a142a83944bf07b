// Scores, stats and versus players, in each of the places where a look keeps them.
#include "scene/hud.h"

#include "scene/painters/serpent.h"

#include <stdio.h>
#include <stdlib.h>

static bool is_versus(const View *view) {
    return *view->board.names[0] && view->board.game->snake_count > 1;
}

// A piece of a snake, with its pattern, so that players can find their own.
static void draw_swatch(Canvas *canvas, int snake, Vec at) {
    const Look *look = canvas->look;
    float radius = 9 * canvas->pt;
    Rgb colour = look->snakes[snake];
    if (look->style->is_lettered) {
        draw_label(canvas, (char[]){"OXSZ"[snake], '\0'}, at, type_bold(canvas, 20, colour));
        return;
    }
    draw_box(canvas, box_around(at, 2 * radius, 2 * radius), canvas_rounding(canvas, 9), colour);
    draw_pattern(canvas, snake, at, (Vec){1, 0}, radius,
                 mix(colour, is_light(colour) ? BLACK : WHITE, 0.6F));
}

static void draw_player(Canvas *canvas, int index, Box box) {
    const BoardView *board = &canvas->view->board;
    const Look *look = canvas->look;
    const Snake *snake = &board->game->snakes[index];
    float pt = canvas->pt;
    box = box_around(box_centre(box), box.width, 36 * pt);
    draw_swatch(canvas, index, box_centre(cut_left(&box, 18 * pt)));
    box = box_inset(box, 7 * pt, 0);
    draw_text(canvas, board->names[index], cut_top(&box, 16 * pt),
              type_regular(canvas, 12, look->faint));
    char score[12];
    snprintf(score, sizeof score, "%d", snake->score);
    float width = draw_text(canvas, score, box,
                            type_bold(canvas, 17, snake->alive ? look->text : look->faint));
    for (int i = 0; i < ROUNDS_TO_WIN; i++) {
        Vec at = {box.x + MAX(width, 12 * pt) + (10 + 11 * i) * pt, box.y + box.height / 2};
        if (i < board->wins[index])
            draw_disc(canvas, at, 4.2F * pt, look->accent);
        else
            draw_ring(canvas, at, 3 * pt, pt, look->faint);
    }
}

static void draw_players(Canvas *canvas, Box box) {
    int count = canvas->view->board.game->snake_count;
    bool column = box.height > box.width;
    float width = box.width / count;
    for (int i = 0; i < count; i++) {
        Box place = column ? cut_top(&box, 48 * canvas->pt) : cut_left(&box, width);
        if (!column && width > 150 * canvas->pt)
            place = box_around(box_centre(place), 130 * canvas->pt, place.height);
        draw_player(canvas, i, place);
    }
}

static float stat_width(const Canvas *canvas, const Stat *stat) {
    return MAX(text_width(canvas, stat->label, type_regular(canvas, 12, BLACK)),
               text_width(canvas, stat->value, type_bold(canvas, 18, BLACK)));
}

// Whether the best score has been passed in this game.
static bool is_beaten(const View *view, const Stat *stat) {
    bool beaten = view->new_best;
    for (int i = 0; i < view->board.happening_count; i++)
        beaten |= view->board.happenings[i].kind == HAPPENED_BEST;
    return beaten && stat->kind == STAT_BEST;
}

static void draw_stat(Canvas *canvas, const Stat *stat, Box box, Align align) {
    const Look *look = canvas->look;
    box = box_around(box_centre(box), box.width, 38 * canvas->pt);
    draw_text(canvas, stat->label, cut_top(&box, 15 * canvas->pt),
              aligned(type_regular(canvas, 12, look->faint), align));
    Type value = type_bold(canvas, 18, is_beaten(canvas->view, stat) ? look->accent : look->text);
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
    if (is_versus(view)) {
        draw_players(canvas, box);
        return (Box){0};
    }
    if (box.height > box.width) {
        draw_score(canvas, cut_top(&box, 48 * pt));
        for (int i = 0; i < view->stat_count; i++)
            draw_stat(canvas, &view->stats[i], cut_top(&box, 48 * pt), ALIGN_LEFT);
        return (Box){0};
    }
    // With no score to stand opposite, the first stat takes its place.
    bool scored = *view->score_line;
    if (scored)
        cut_left(&box, draw_score(canvas, box) + gap);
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
    if (is_versus(view)) {
        draw_players(canvas, box);
        return (Box){0};
    }

    Type type = (look->style->has_thin_score ? type_regular : type_bold)(
        canvas, look->style->score_size, view->score_is_news ? look->alert : look->text);
    cut_left(&box, draw_text(canvas, view->score_line, box, type) + 16 * canvas->pt);
    Type faint = aligned(type_regular(canvas, 14, look->faint), ALIGN_RIGHT);
    for (int i = 0; i < view->stat_count; i++) {
        char *text = text_format(tr("%s: %s"), view->stats[i].label, view->stats[i].value);
        if (text_width(canvas, text, faint) <= box.width)
            cut_right(&box, draw_text(canvas, text, box, faint) + 18 * canvas->pt);
        free(text);
    }
    return box;
}

void draw_final_score(Canvas *canvas, Box box) {
    const View *view = canvas->view;
    if (is_versus(view)) {
        draw_players(canvas, box);
        return;
    }
    char score[12];
    snprintf(score, sizeof score, "%d", view->board.game->snakes[0].score);
    Type type = type_bold(canvas, 54, view->new_best ? canvas->look->accent : canvas->look->text);
    float pt = canvas->pt, apple = canvas->look->style->is_soft ? 56 * pt : 0;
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
