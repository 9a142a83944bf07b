#include "fixture.h"

#include <stdio.h>

static const Surface desk = {768, 696, 1, false};

// Draws the view, and moves or clicks the pointer on some of its words.
static Input point_at(Scene *scene, const View *view, const char *words, PointerAction action) {
    const Shape *shape = find_text(scene_draw(scene, view, desk, 0), words);
    assert_non_null(shape);
    Input input;
    assert_true(scene_point(scene, action, shape->text.x + 2, shape->text.y - 4, &input));
    return input;
}

TEST(items_and_hints_answer_the_pointer) {
    Scene *scene = new_scene();
    ViewItem items[] = {item_of(ITEM_TEXT, "Words"), item_of(ITEM_BUTTON, "Go"),
                        item_of(ITEM_CHOICE, "Pace")};
    items[2].value = "normal";
    View view = view_of(NULL, LOOK_CLASSIC);
    view.items = items;
    view.item_count = COUNT_OF(items);
    view.hints[view.hint_count++] = (Hint){PRESS_ESCAPE, "Esc", "back"};

    Input input = point_at(scene, &view, "Go", POINTER_MOVE);
    assert_true(input.kind == INPUT_POINT && input.index == 1 && scene_is_clickable(scene));
    input = point_at(scene, &view, "Pace", POINTER_DOWN);
    assert_true(input.kind == INPUT_CHOOSE && input.index == 2 && input.step == 0);
    input = point_at(scene, &view, "back", POINTER_DOWN);
    assert_true(input.kind == INPUT_KEY && input.key == PRESS_ESCAPE);

    const Frame *frame = scene_draw(scene, &view, desk, 0);
    const Shape *value = find_text(frame, "normal"), *words = find_text(frame, "Words");
    for (int step = -1; step <= 1; step += 2) {
        float x = value->text.x + value->text.width / 2 + step * 85;
        assert_true(scene_point(scene, POINTER_DOWN, x, value->text.y, &input));
        assert_true(input.index == 2 && input.step == step);
    }
    assert_false(scene_point(scene, POINTER_DOWN, words->text.x, words->text.y, &input));
    scene_destroy(scene);
}

TEST(a_long_table_follows_the_focus_and_the_wheel) {
    static ViewItem items[500];
    static char names[COUNT_OF(items)][16];
    for (int i = 0; i < COUNT_OF(items); i++) {
        snprintf(names[i], sizeof names[i], "<%d>", i);
        items[i] = item_of(ITEM_ROW, "");
        items[i].cells[items[i].cell_count++] = names[i];
    }
    Scene *scene = new_scene();
    View view = view_of(NULL, LOOK_CLASSIC);
    view.items = items;
    view.item_count = COUNT_OF(items);
    const int stops[] = {0, 499, 250, 249, 30, 0};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        view.focus = stops[i];
        assert_int_equal(point_at(scene, &view, names[stops[i]], POINTER_DOWN).index, stops[i]);
    }
    scene_scroll(scene, 100);
    assert_null(find_text(scene_draw(scene, &view, desk, 0), "<0>"));
    assert_int_equal(point_at(scene, &view, "<105>", POINTER_DOWN).index, 105);
    scene_destroy(scene);
}

TEST(long_words_in_any_script_stay_on_the_surface) {
    const char *text = "Ελληνικάχωρίςκανένακενόανάμεσαστιςλέξειςγιαπολύώρα 蛇蛇蛇 and then the end";
    ViewItem items[] = {item_of(ITEM_TEXT, text), item_of(ITEM_BUTTON, text),
                        item_of(ITEM_FIELD, "Name"), item_of(ITEM_ROW, "")};
    items[1].value = items[2].value = items[3].cells[0] = items[3].cells[1] = items[3].cells[2] =
        text;
    items[3].cell_count = 3;
    View view = view_of(NULL, LOOK_CLASSIC);
    view.title = view.notice = text;
    view.items = items;
    view.item_count = COUNT_OF(items);
    Scene *scene = new_scene();
    const Frame *frame = scene_draw(scene, &view, (Surface){320, 640, 1, false}, 0);
    for (const Shape *s = frame->shapes; s < frame->shapes + frame->shape_count; s++)
        assert_true(s->kind != SHAPE_TEXT || (s->text.x >= 0 && s->text.x + s->text.width <= 320));
    assert_non_null(find_text(frame, "end"));
    assert_non_null(find_text(frame, "…"));
    scene_destroy(scene);
}

TEST(a_bare_scene_leaves_the_controls_to_the_page) {
    Game *game = new_game((Rules){0}, 1);
    ViewItem item = item_of(ITEM_BUTTON, "Resume");
    View view = view_of(game, LOOK_RUSH);
    view.layout = LAYOUT_DIALOG;
    view.title = "Paused";
    view.items = &item;
    view.item_count = 1;
    view.hints[view.hint_count++] = (Hint){'r', "R", "restart"};
    Scene *scene = new_scene();
    const Frame *frame = scene_draw(scene, &view, (Surface){390, 700, 1, true}, 0);
    assert_non_null(find_text(frame, "Score: 0"));
    assert_true(!find_text(frame, "Paused") && !find_text(frame, "Resume") && !frame->target_count);
    assert_true(frame->board.width >= 360);
    scene_make_room(scene, 0, 220);
    view.reduced_motion = true;
    frame = scene_draw(scene, &view, (Surface){390, 700, 1, true}, 0);
    assert_true(frame->board.height > 100 && frame->board.y + frame->board.height < 220);
    scene_destroy(scene);
    game_destroy(game);
}

RUN_TESTS(CASE(items_and_hints_answer_the_pointer),
          CASE(a_long_table_follows_the_focus_and_the_wheel),
          CASE(long_words_in_any_script_stay_on_the_surface),
          CASE(a_bare_scene_leaves_the_controls_to_the_page))
