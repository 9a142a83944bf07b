#include "scene/places.h"

#include "scene/hud.h"

// In points. A room lower than CRAMPED is what a card has left, and one lower than LOW is a phone
// on its side.
enum { SIDE_BAR = 124, TIMELINE = 22, STATUS_LINE = 34, VERSUS_BAR = 68, HINTS_FOOT = 4 };
enum { CRAMPED = 260, LOW = 480, NARROW = 560, WIDE_STRIP = 420 };

Margins margins_of(const View *view) {
    Margins own = view->look->style->margins;
    // The players and the aim need a bar of their own, unless they have lines under the board.
    if (view_is_versus(view) && view->look->style->score_place != SCORE_BELOW)
        own.top = VERSUS_BAR;
    else if (view_is_versus(view))
        own.bottom += VERSUS_BAR - TEXT_LINE;
    return own;
}

Box room_above_hints(const Canvas *canvas) {
    Box room = canvas->surface;
    if (!canvas->bare)
        cut_bottom(&room,
                   (MAX(hint_rows(canvas, room.width), 1) * HINT_ROW + HINTS_FOOT) * canvas->pt);
    return room;
}

// In cells, with a border that is made of them.
static Vec board_size(const Canvas *canvas) {
    const Board *board = &canvas->view->board.game->board;
    int border = 2 * canvas->look->style->margins.border_cells;
    return (Vec){board->width + border, board->height + border};
}

static float cell_in(const Canvas *canvas, Box area) {
    return MIN(area.width / board_size(canvas).x, area.height / board_size(canvas).y);
}

static Places with_scores_across(const Canvas *canvas, Places places) {
    Margins margins = margins_of(canvas->view);
    float pt = canvas->pt, wall = canvas->look->style->border + 2;
    Box *rest = &places.board;
    bool is_cramped = rest->height < CRAMPED * pt, is_versus = view_is_versus(canvas->view);
    float stats = is_cramped && canvas->view->layout != LAYOUT_BOARD
                      ? 0
                      : stats_row_height(canvas, rest->width - 20 * pt);
    float foot = MAX(margins.bottom - HINT_ROW - HINTS_FOOT, 0);
    if (canvas->look->style->score_place == SCORE_BELOW) {
        places.scores_height = (is_versus ? VERSUS_BAR : TEXT_LINE + 4) * pt + stats;
        cut_top(rest, margins.top * pt);
        cut_bottom(rest, is_cramped ? places.scores_height : foot * pt + stats);
    } else {
        float bar = is_cramped && !is_versus ? 36 + wall : margins.top;
        places.scores_height = cut_top(rest, bar * pt + stats).height;
        cut_bottom(rest, (is_cramped || canvas->bare ? wall : foot) * pt);
    }
    *rest = box_inset(*rest, MIN(margins.side * pt, rest->width / 32), 0);
    // On an upright phone the board keeps to the top, clear of thumbs.
    float spare = rest->height - rest->width * board_size(canvas).y / board_size(canvas).x;
    if (canvas->bare && rest->width < NARROW * pt && spare > 0)
        cut_bottom(rest, spare);
    return places;
}

static Places with_scores_beside(const Canvas *canvas, Places places) {
    float pt = canvas->pt;
    Box *rest = &places.board;
    *rest = box_inset(*rest, 0, 12 * pt);
    cut_left(rest, SIDE_BAR * pt);
    float spare = rest->width - rest->height * board_size(canvas).x / board_size(canvas).y;
    cut_right(rest, CLAMP(spare, 12 * pt, SIDE_BAR * pt));
    return places;
}

Places places_in(const Canvas *canvas, Box room) {
    const BoardView *view = &canvas->view->board;
    float pt = canvas->pt;
    Places whole = {.room = room, .board = room};
    if (view->timeline >= 0) {
        whole.timeline = cut_bottom(&whole.board, TIMELINE * pt);
        whole.status = cut_bottom(&whole.board, STATUS_LINE * pt);
    }

    Places places = with_scores_across(canvas, whole), beside = with_scores_beside(canvas, whole);
    if (room.height < LOW * pt && beside.board.height >= scores_column_height(canvas) &&
        cell_in(canvas, beside.board) > cell_in(canvas, places.board))
        places = beside;
    float border =
        canvas->look->style->margins.border_cells * floorf(cell_in(canvas, places.board));
    places.board = box_inset(places.board, MAX(border, 0), MAX(border, 0));
    return places;
}

Box strip_by_field(const Canvas *canvas, const Places *places, Box field, float y, float height) {
    Box room = box_inset(places->room, 10 * canvas->pt, 0);
    float width = MIN(MAX(field.width, WIDE_STRIP * canvas->pt), room.width);
    float x = CLAMP(field.x + (field.width - width) / 2, room.x, room.x + room.width - width);
    return (Box){x, y, width, height};
}

Box place_of_scores(const Canvas *canvas, const Places *places, Box walls) {
    float pt = canvas->pt, height = places->scores_height;
    if (height == 0) {
        float width = MIN(walls.x - places->room.x - 20 * pt, 1.2F * SIDE_BAR * pt);
        float foot = places->timeline.height + places->status.height + 24 * pt;
        return (Box){walls.x - 10 * pt - width, places->room.y + 12 * pt, width,
                     places->room.height - foot};
    }
    float wall = canvas->look->style->border * pt;
    Box field = box_inset(walls, wall, 0);
    field = box_around(box_centre(field), MAX(field.width, scores_row_width(canvas)), field.height);
    if (canvas->look->style->score_place == SCORE_BELOW)
        return strip_by_field(canvas, places, field, walls.y + walls.height, height);
    return strip_by_field(canvas, places, field, walls.y + wall - height, height - wall);
}
