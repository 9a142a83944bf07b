// What a view's picture must have in it.
#include "frames.h"

#include "unit.h"

#include "scene/plane.h"

#include <stdlib.h>

enum { SMALLEST_TARGET = 18, SMALLEST_BOARD = 40 }; // pixels

typedef struct {
    Reading *reading;
    Scene *scene;
    Surface surface;
    const Frame *frame;
} Inspection;

static void draw(Inspection *at, const View *view) {
    at->frame = scene_draw(at->scene, view, at->surface, TIME_NEVER / 2);
    bool is_strict = view_has_a_game(view) && view->board.intro_count == 0 && !view->easel;
    read_frame(at->reading, at->frame, at->surface, is_strict);
}

// Whether some point of the screen, with room for a pointer, sends this.
static bool can_click(const Inspection *at, Input wanted) {
    const Frame *frame = at->frame;
    Box whole = {0, 0, at->surface.width, at->surface.height};
    for (int i = 0; i < frame->target_count; i++) {
        Input own = frame->targets[i].input;
        Box box = box_overlap(frame->targets[i].box, whole);
        bool is_it = own.kind == wanted.kind && own.key == wanted.key &&
                     own.index == wanted.index && MIN(box.width, box.height) >= SMALLEST_TARGET;
        for (const Target *over = frame->targets + i + 1;
             is_it && over < frame->targets + frame->target_count; over++)
            is_it = !box_holds(over->box, box_centre(box)) ||
                    (over->input.kind == own.kind && over->input.index == own.index &&
                     over->input.key == own.key);
        if (is_it)
            return true;
    }
    return false;
}

// The map names only the stage that is chosen.
static bool has_item(const Inspection *at, const View *view, int i) {
    return (!view->items[i].focusable ||
            can_click(at, (Input){.kind = INPUT_CHOOSE, .index = i})) &&
           (view->layout == LAYOUT_MAP || reading_has_item(at->reading, &view->items[i]));
}

static void mark_items(const Inspection *at, const View *view, bool is_seen[]) {
    for (int i = 0; i < view->item_count; i++)
        is_seen[i] = is_seen[i] || has_item(at, view, i);
}

// A menu may scroll, by the focus or by the wheel. All of a card must be in sight at once.
static void check_items(Inspection *at, View view) {
    bool *is_seen = allocate((size_t)view.item_count + 1, sizeof *is_seen);
    bool may_scroll = !view_has_a_game(&view);
    mark_items(at, &view, is_seen);
    // Long steps find most of them, in far fewer pictures.
    for (int step = 0; may_scroll && step < view.item_count && !is_seen[view.item_count - 1];
         step++) {
        scene_scroll(at->scene, at->surface.height / 90.0F);
        draw(at, &view);
        mark_items(at, &view, is_seen);
    }
    for (int i = 0; i < view.item_count; i++) {
        view.focus = focus_near(&view, i);
        for (int turn = 0; !is_seen[i] && may_scroll && turn < 12; turn++) {
            scene_scroll(at->scene, turn == 0 ? 0 : turn == 1 ? -5 : 1);
            draw(at, &view);
            mark_items(at, &view, is_seen);
        }
        const ViewItem *item = &view.items[i];
        if (!is_seen[i])
            reading_fault(at->reading, "an item is cut or out of reach: %s",
                          item->cell_count ? item->cells[0] : item->label);
    }
    free(is_seen);
}

static void check_controls(Inspection *at, const View *view) {
    Reading *reading = at->reading;
    if (view->layout != LAYOUT_TITLE && view->layout != LAYOUT_MAP &&
        view->ending.title_place != TITLE_IN_SCORE)
        reading_expect(reading, "title", view->title);
    reading_expect(reading, "subtitle", view->subtitle);
    if (view->focus >= 0 && view->layout != LAYOUT_TITLE && view->layout != LAYOUT_MAP)
        reading_expect(reading, "help", view->items[view->focus].help);
    // A notice in a game that is running may have their room.
    if (*view->notice && view->board.moving && view->layout == LAYOUT_BOARD)
        return;
    reading_expect_hints(reading, view);
    for (const Hint *hint = view->hints; hint < view->hints + view->hint_count; hint++)
        if (hint->key && !can_click(at, (Input){.kind = INPUT_KEY, .key = hint->key}))
            reading_fault(reading, "a hint is out of reach: %s", hint->label);
}

static void check_board(Inspection *at, const View *view, Point card) {
    Box board = at->frame->board;
    if (view->ending.title_place == TITLE_ON_FIELD || view->ending.title_place == TITLE_BELOW)
        reading_expect(at->reading, "title", view->title);
    if (view->ending.title_place != TITLE_ON_FIELD && !*view->notice &&
        MAX(board.width, board.height) < SMALLEST_BOARD)
        reading_fault(at->reading, "the board has no room");
    bool is_covered = (card.x > 0 && board.x + board.width > card.x) ||
                      (card.y > 0 && board.y + board.height > card.y);
    for (int i = 0; i < at->frame->target_count; i++) {
        Box shared = box_overlap(at->frame->targets[i].box, board);
        is_covered |=
            shared.width * shared.height > 0 && at->frame->targets[i].input.kind != INPUT_PRESS;
    }
    if (is_covered)
        reading_fault(at->reading, "a control lies on the board");
}

void check_scene(Reading *reading, Scene *scene, const View *shown, Surface surface, Point card) {
    static uint32_t pages;
    View view = *shown;
    view.page = ++pages;
    Inspection at = {reading, scene, surface, NULL};
    scene_make_room(scene, card.x, card.y);
    draw(&at, &view);
    bool is_game = view_has_a_game(&view), is_drawn = !surface.bare || view.layout == LAYOUT_MAP;
    if (!surface.bare || is_game || view.layout == LAYOUT_TITLE)
        reading_expect(reading, "notice", view.notice);
    if ((view.layout == LAYOUT_BOARD && !view.board.countdown && !(view.easel && *view.notice)) ||
        view.layout == LAYOUT_MAP)
        reading_expect(reading, "status", view.status);
    for (int i = 0; view.layout == LAYOUT_MAP && i < view.stat_count; i++)
        reading_expect(reading, "stat", view.stats[i].value);
    for (int i = 0; view.easel && i < view.easel->button_count; i++)
        if (!can_click(&at, (Input){.kind = INPUT_CHOOSE, .index = i}))
            reading_fault(reading, "a tool is out of reach: %s", view.easel->buttons[i].label);
    if (is_game && !view.easel) {
        reading_expect_game(reading, &view);
        reading_expect(reading, "aim", view.board.intro_count ? NULL : view.aim);
        check_board(&at, &view, card);
    }
    if (!surface.bare && !view.easel)
        check_controls(&at, &view);
    if (is_drawn)
        check_items(&at, view);
}
