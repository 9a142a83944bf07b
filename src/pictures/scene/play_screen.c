#include "scene/screens.h"

#include "scene/effects.h"
#include "scene/hud.h"
#include "scene/scenery/scenery.h"
#include "scene/twist_cards.h"

enum { SIDE_BAR = 124, TIMELINE = 22, STATUS_LINE = 24, TEXT_LINE = 26, VERSUS_BAR = 68 }; // points

// A replay and the editor have controls, for which every look makes room.
static bool has_controls(const View *view) {
    return view->board.cursor != CELL_NONE || view->board.timeline >= 0;
}

Margins margins_of(const View *view) {
    Margins own = view->look->style->margins;
    if (own.bottom == 0 && has_controls(view))
        own = (Margins){8, 44, 40, 0};
    // The players and the aim need a bar of their own, unless they have lines under the board.
    if (view_is_versus(view) && view->look->style->score_place != SCORE_BELOW)
        own.top = VERSUS_BAR;
    else if (view_is_versus(view))
        own.bottom += VERSUS_BAR - TEXT_LINE;
    return own;
}

typedef struct {
    Box board, scores, hints, timeline, status;
} Places;

static Places divide(const Canvas *canvas) {
    const View *view = canvas->view;
    const Board *board = &view->board.game->board;
    Margins margins = margins_of(view);
    float pt = canvas->pt;
    Box rest = canvas->surface;
    Places places = {0};
    // A game's hints keep to one row, so that its board never moves.
    int more_rows = has_controls(view) ? MAX(0, hint_rows(canvas, rest.width) - 1) : 0;
    if (margins.bottom > 0 && canvas->bare)
        margins.bottom = MAX(4, margins.bottom - 40);
    places.hints = cut_bottom(&rest, (margins.bottom + more_rows * HINT_ROW) * pt);
    if (view->board.timeline >= 0)
        places.timeline = cut_bottom(&rest, TIMELINE * pt);
    if (has_controls(view))
        places.status = cut_bottom(&rest, (STATUS_LINE + 8) * pt);

    // On a low, wide surface the scores stand beside the board.
    float spare = rest.width - (rest.height - 12 * pt) * board->width / board->height;
    if (margins.top > 20 && canvas->surface.height < 480 * pt && spare > SIDE_BAR * pt) {
        cut_top(&rest, 12 * pt);
        cut_left(&rest, SIDE_BAR * pt);
        cut_right(&rest, CLAMP(spare - SIDE_BAR * pt, 10 * pt, SIDE_BAR * pt));
        places.board = rest;
        places.scores = (Box){0, rest.y, (SIDE_BAR - 28) * pt, rest.height};
        return places;
    }
    places.scores = cut_top(&rest, margins.top * pt);
    places.board = box_inset(rest, MIN(margins.side * pt, rest.width / 32), 0);
    float cell =
        MIN(places.board.width / (board->width + 2), places.board.height / (board->height + 2));
    float border = margins.border_cells * floorf(MAX(cell, 6 * pt));
    places.board = box_inset(places.board, border, border);
    return places;
}

// A strip as wide as the field, unless the field is too narrow to hold much.
static Box level_with(const Canvas *canvas, Box field, float y, float height) {
    float width = MIN(MAX(field.width, 420 * canvas->pt), canvas->surface.width - 20 * canvas->pt);
    float x =
        MIN(field.x + (field.width - width) / 2, canvas->surface.width - 10 * canvas->pt - width);
    return (Box){x, y, width, height};
}

static Box draw_lines_below(Canvas *canvas, const Stage *stage) {
    const View *view = canvas->view;
    Box field = box_inset(stage->field, -stage->cell * 0.8F, -stage->cell);
    float line = TEXT_LINE * canvas->pt;
    Box lines = level_with(canvas, field, field.y + field.height + 4 * canvas->pt, 3 * line);
    float more = view_is_versus(view) ? (VERSUS_BAR - TEXT_LINE) * canvas->pt : 0;
    lines.height += more;
    draw_score_line(canvas, cut_top(&lines, line + more));
    if (view->ending.title_place != TITLE_BELOW)
        return cut_top(&lines, line);
    Type type = type_regular(canvas, 20, canvas->look->alert);
    draw_text(canvas, view->title, cut_top(&lines, line), type);
    draw_text(canvas, view->subtitle, lines,
              type_to_fit(canvas, view->subtitle, type, lines.width));
    canvas->frame.has_title = true;
    return (Box){0};
}

// Returns the room that is left between them.
static Box draw_scores(Canvas *canvas, const Stage *stage, Box place) {
    float pt = canvas->pt;
    Box field = stage->field;
    ScorePlace where = canvas->look->style->score_place;
    if (place.height > place.width) {
        place.x = field.x - place.width - 20 * pt;
        return draw_score_bar(canvas, place);
    }
    if (where == SCORE_BELOW)
        return draw_lines_below(canvas, stage);
    if (place.height == 0) {
        float y = field.y >= 40 * pt ? field.y - 40 * pt : field.y;
        return draw_score_line(canvas,
                               level_with(canvas, box_inset(field, 10 * pt, 0), y, 38 * pt));
    }
    Box bar = level_with(canvas, field, field.y - place.height, place.height - 4 * pt);
    return (where == SCORE_IN_BAR ? draw_score_bar : draw_score_line)(canvas, bar);
}

// The half of the field that the followed head is not in.
static Direction side_clear_of_head(const Stage *stage) {
    const Game *game = stage->game;
    if (stage->view->followed < 0 || stage->view->followed >= game->snake_count)
        return DIR_DOWN;
    float y = stage_head(stage, &game->snakes[stage->view->followed]).y;
    return y > stage->field.y + stage->field.height * 0.62F ? DIR_UP : DIR_DOWN;
}

// Returns what it covers of the field.
static Box draw_status(Canvas *canvas, const Stage *stage, Box place, Box spare) {
    const View *view = canvas->view;
    Box field = stage->field;
    Direction side = side_clear_of_head(stage);
    Type type = aligned(type_regular(canvas, 14, canvas->look->text), ALIGN_CENTRE);
    if (place.height > 0) {
        place = box_inset(cut_bottom(&place, STATUS_LINE * canvas->pt), 8 * canvas->pt, 0);
        draw_text(canvas, view->status, place,
                  type_to_fit(canvas, view->status, type, place.width));
    } else if (view->board.countdown > 0) {
        float y = field.y + field.height * (side == DIR_UP ? 0.25F : 0.8F);
        return draw_countdown(canvas, (Vec){field.x + field.width / 2, y});
    } else if (view->board.moving && text_width(canvas, view->status, type) <= spare.width) {
        draw_text(canvas, view->status, spare, type);
    } else if (view->board.moving) {
        // Small and half clear, since the game goes on under it.
        float pt = canvas->pt;
        canvas->pt *= 0.8F;
        canvas->opacity = 0.8F;
        draw_banner(canvas, view->status, box_inset(field, 0, 6 * pt), DIR_DOWN, false);
        canvas->opacity = 1;
        canvas->pt = pt;
    } else {
        Box area = level_with(canvas, field, field.y, field.height);
        // It makes way for the cards of new twists.
        float margin = field.height * (view->board.intro_count > 0 ? 0.02F : 0.14F);
        if (view->board.intro_count > 0 && canvas->bare)
            area.height = canvas->surface.height - area.y;
        return draw_banner(canvas, view->status, box_inset(area, 0, margin), side, false);
    }
    return (Box){0};
}

Box draw_play_screen(Canvas *canvas) {
    const View *view = canvas->view;
    float pt = canvas->pt;
    Places places = divide(canvas);
    Stage stage = stage_fit(canvas, places.board);
    Box field = stage.field;
    draw_surroundings(&stage);
    if (view->ending.title_place == TITLE_ON_FIELD) {
        draw_box(canvas, field, 0, canvas->look->field);
    } else {
        Stage jolted = stage;
        Vec jolt = effect_jolt(&stage);
        jolted.whole = box_moved(stage.whole, jolt);
        jolted.field = box_moved(field, jolt);
        draw_stage(&jolted);
    }
    Box spare = draw_scores(canvas, &stage, places.scores);
    if (places.timeline.height > 0)
        draw_timeline(canvas, level_with(canvas, field, places.timeline.y, places.timeline.height));
    if (view->layout == LAYOUT_BOARD)
        draw_twist_cards(&stage, draw_status(canvas, &stage, places.status, spare));

    // A field that fills the surface gives up its foot to hints only while it is still.
    Box hints = places.hints;
    if (hints.height == 0 && !view->board.moving && !canvas->bare)
        hints = (Box){0, hints.y - 38 * pt, hints.width, 38 * pt};
    else if (canvas->look->style->score_place == SCORE_BELOW)
        cut_top(&hints, (2 * TEXT_LINE + (view_is_versus(view) ? VERSUS_BAR : TEXT_LINE)) * pt);
    else
        cut_top(&hints, 5 * pt);
    draw_hints(canvas, hints);
    return field;
}
