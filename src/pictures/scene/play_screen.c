#include "scene/screens.h"

#include "scene/captions.h"
#include "scene/effects.h"
#include "scene/hud.h"
#include "scene/scenery/scenery.h"
#include "scene/twist_cards.h"

enum { GLIDE_MS = 200 };

typedef struct {
    Places places;
    Caption status, notice;
    bool hides_hints; // the notice has their room
} Arrangement;

static Box walls_of(const Stage *stage) {
    const Style *style = stage->look->style;
    float wall = MAX(style->border * stage->canvas->pt, style->margins.border_cells * stage->cell);
    return box_inset(stage->field, -wall, -wall);
}

// Returns the room that is left between them.
static Box draw_scores(const Stage *stage, const Places *places) {
    Box box = place_of_scores(stage->canvas, places, walls_of(stage));
    return (places->scores_height == 0 ? draw_scores_column : draw_scores_across)(stage->canvas,
                                                                                  box);
}

static Caption status_of(const View *view, const Places *places) {
    if (view->ending.title_place == TITLE_BELOW)
        return (Caption){.text = view->title, .kind = CAPTION_ENDING};
    bool is_said_elsewhere =
        view->layout != LAYOUT_BOARD || places->status.height > 0 || view->board.countdown > 0;
    return (Caption){.text = is_said_elsewhere ? "" : view->status,
                     .kind = view->board.moving ? CAPTION_QUIET : CAPTION_PROMPT};
}

// Tries the room that is free anyway: under the board, between the scores, and beside the board.
static bool settle_messages(Canvas *canvas, Arrangement *plan) {
    const Places *places = &plan->places;
    float pt = canvas->pt;
    Stage stage = stage_fit(canvas, places->board);
    Box walls = walls_of(&stage), room = box_inset(places->room, 6 * pt, 0),
        hints = canvas->surface;
    Box scores = place_of_scores(canvas, places, walls);
    cut_bottom(&room, places->timeline.height + places->status.height);
    cut_top(&hints, room_above_hints(canvas).height);
    float foot =
        MAX(walls.y + walls.height, places->scores_height > 0 ? scores.y + scores.height : 0);
    float right = walls.x + walls.width + 6 * pt;

    // Only drawing the scores tells what they leave.
    Frame before = canvas->frame;
    Box pockets[] = {
        strip_by_field(canvas, places, walls, foot + 2 * pt, room.y + room.height - foot - 4 * pt),
        draw_scores(&stage, places),
        {right, walls.y, MIN(room.x + room.width - right, 240 * pt), walls.height}};
    canvas->frame = before;
    if (!caption_settle(canvas, &plan->status, pockets, COUNT_OF(pockets)))
        return false;
    if (caption_settle(canvas, &plan->notice, pockets, COUNT_OF(pockets)))
        return true;
    plan->hides_hints =
        canvas->view->board.moving && caption_settle(canvas, &plan->notice, &hints, 1);
    return plan->hides_hints;
}

static Arrangement plan_in(Canvas *canvas, Box room) {
    Arrangement plan = {.places = places_in(canvas, room),
                        .notice = {.text = canvas->view->notice, .kind = CAPTION_NOTICE}};
    plan.status = status_of(canvas->view, &plan.places);
    if ((!*plan.status.text && !*plan.notice.text) || settle_messages(canvas, &plan))
        return plan;
    caption_cut_in(canvas, &plan.notice, &room);
    caption_cut_in(canvas, &plan.status, &room);
    plan.places = places_in(canvas, room);
    return plan;
}

static bool is_same_box(Box a, Box b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

// The board's room now, on its way to `to`.
static Box glide(Canvas *canvas, Box to, Time start) {
    Glide *way = &canvas->board;
    if (!is_same_box(to, way->to))
        *way = (Glide){way->latest, to, way->latest, start};
    if (way->from.width <= 0)
        return way->latest = to;
    float left = 1 - ease(canvas_animate(canvas, way->start, GLIDE_MS));
    return way->latest = (Box){lerp(to.x, way->from.x, left), lerp(to.y, way->from.y, left),
                               lerp(to.width, way->from.width, left),
                               lerp(to.height, way->from.height, left)};
}

static void draw_board(const Stage *stage) {
    Canvas *canvas = stage->canvas;
    if (canvas->view->ending.title_place == TITLE_ON_FIELD) {
        draw_box(canvas, stage->field, 0, canvas->look->field);
        return;
    }
    Stage jolted = *stage;
    Vec jolt = effect_jolt(stage);
    jolted.whole = box_moved(stage->whole, jolt);
    jolted.field = box_moved(stage->field, jolt);
    draw_stage(&jolted);
}

static void draw_replay_lines(const Stage *stage, const Places *places) {
    Canvas *canvas = stage->canvas;
    if (places->timeline.height > 0)
        draw_timeline(canvas, strip_by_field(canvas, places, stage->field, places->timeline.y,
                                             places->timeline.height));
    if (places->status.height > 0 && canvas->view->layout == LAYOUT_BOARD)
        draw_text(canvas, canvas->view->status, box_inset(places->status, 8 * canvas->pt, 0),
                  aligned(type_regular(canvas, 14, canvas->look->text), ALIGN_CENTRE));
}

// All of the plan's room that the scores do not have.
static Box room_for_twist_cards(const Stage *stage, const Places *places) {
    Box room = places->room, scores = place_of_scores(stage->canvas, places, walls_of(stage));
    if (places->scores_height == 0)
        cut_left(&room, scores.x + scores.width - room.x);
    else if (scores.y < stage->field.y)
        cut_top(&room, scores.y + scores.height - room.y);
    else
        room.height = scores.y - room.y;
    return room;
}

Box draw_play_screen(Canvas *canvas, Box room, Time start) {
    Arrangement plan = plan_in(canvas, room);
    plan.places = places_in(canvas, glide(canvas, plan.places.room, start));
    Stage stage = stage_fit(canvas, plan.places.board);
    draw_surroundings(&stage);
    draw_board(&stage);
    draw_scores(&stage, &plan.places);
    draw_replay_lines(&stage, &plan.places);
    if (canvas->view->layout == LAYOUT_BOARD && stage.view->countdown > 0)
        draw_countdown(canvas,
                       box_centre(place_clear_of_play(&stage, COUNTDOWN_SIDE * canvas->pt)));
    draw_twist_cards(&stage, room_for_twist_cards(&stage, &plan.places), plan.status.box,
                     plan.notice.box);
    if (canvas->now >= start) {
        draw_caption(canvas, &plan.status);
        draw_caption(canvas, &plan.notice);
    }

    Box hints = canvas->surface;
    cut_top(&hints, room_above_hints(canvas).height);
    if (!plan.hides_hints)
        draw_hints(canvas, hints);
    return stage.field;
}
