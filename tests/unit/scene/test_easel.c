// The editor's board and palette under a mouse and under fingers.
#include "fixture.h"

#include "app/app.h"

#include <math.h>

typedef struct {
    App *app;
    Scene *scene;
    Surface surface;
    const Frame *frame;
} Desk;

static const View *show(Desk *desk) {
    const View *view = app_view(desk->app, 0);
    desk->frame = scene_draw(desk->scene, view, desk->surface, 0);
    return view;
}

static Desk open_desk(Surface surface) {
    AppOptions options = app_default_options();
    options.opening = OPEN_EDITOR;
    Desk desk = {app_create(&options, 0), new_scene(), surface, NULL};
    show(&desk);
    return desk;
}

static void close_desk(Desk *desk) {
    scene_destroy(desk->scene);
    app_destroy(desk->app);
}

static void pass_on(Desk *desk, bool has_input, const Input *input) {
    if (has_input)
        app_input(desk->app, input, 0);
    show(desk);
}

static void point(Desk *desk, PointerAction action, float x, float y) {
    Input input;
    pass_on(desk, scene_point(desk->scene, action, x, y, &input), &input);
}

static void touch(Desk *desk, int finger, bool is_down, float x, float y) {
    Input input;
    pass_on(desk, scene_touch(desk->scene, finger, is_down, x, y, &input), &input);
}

static Cell cell_under(Desk *desk, float x, float y) {
    point(desk, POINTER_OTHER_DOWN, x, y);
    point(desk, POINTER_UP, x, y);
    return show(desk)->board.cursor;
}

static int wall_count(Desk *desk) {
    const Board *board = &show(desk)->board.game->board;
    int count = 0;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        count += board->tiles[cell].ground == PIECE_WALL;
    return count;
}

TEST(a_stroke_keeps_to_the_board_and_ends_with_the_release) {
    Desk desk = open_desk((Surface){768, 696, 1, false});
    Box board = desk.frame->board;
    float cell = board.width / 24, x = board.x + 20.5F * cell, y = board.y + 2.5F * cell;
    point(&desk, POINTER_MOVE, x, y);
    assert_int_equal(wall_count(&desk), 0);
    point(&desk, POINTER_DOWN, x, y);
    point(&desk, POINTER_MOVE, 5000, y);
    point(&desk, POINTER_UP, 5000, y);
    point(&desk, POINTER_MOVE, x, y + cell);
    assert_int_equal(wall_count(&desk), 4);
    assert_int_equal(cell_under(&desk, x, y), 2 * 24 + 20);
    assert_int_equal(wall_count(&desk), 3);
    close_desk(&desk);
}

TEST(a_pinch_draws_nothing_and_keeps_a_cell_between_the_fingers) {
    Desk desk = open_desk((Surface){360, 660, 1, true});
    Box board = desk.frame->board;
    float cell = board.width / 24, x = board.x + 9.5F * cell, y = board.y + 8.5F * cell;
    point(&desk, POINTER_DOWN, x - 20, y);
    touch(&desk, 7, true, x - 20, y);
    assert_int_equal(wall_count(&desk), 1);
    touch(&desk, 8, true, x + 20, y);
    touch(&desk, 7, true, x - 60, y);
    point(&desk, POINTER_MOVE, x - 60, y);
    touch(&desk, 8, true, x + 60, y);
    assert_true(fabsf(show(&desk)->easel->zoom - 3) < 0.01F);
    for (int finger = 7; finger <= 8; finger++)
        touch(&desk, finger, true, x + (finger == 7 ? -20 : 100), y);
    for (int finger = 7; finger <= 8; finger++)
        touch(&desk, finger, false, 0, 0);
    assert_int_equal(wall_count(&desk), 0);
    assert_int_equal(cell_under(&desk, x + 40, y), 8 * 24 + 9);
    close_desk(&desk);
}

TEST(a_zoomed_board_follows_the_keys_and_the_wheel) {
    Desk desk = open_desk((Surface){1024, 696, 1, false});
    for (const char *key = "++dddddddddddsssssss"; *key; key++)
        pass_on(&desk, true, &(Input){.kind = INPUT_KEY, .key = *key});
    Box board = desk.frame->board;
    assert_int_equal(cell_under(&desk, board.x + board.width - 2, board.y + board.height - 2),
                     16 * 24 - 1);
    Input input;
    pass_on(&desk, scene_wheel(desk.scene, -9999, -9999, false, &input), &input);
    assert_int_equal(cell_under(&desk, board.x + 2, board.y + 2), 0);
    pass_on(&desk, scene_wheel(desk.scene, 0, 9999, true, &input), &input);
    assert_true(fabsf(show(&desk)->easel->zoom - 2) < 0.01F);
    close_desk(&desk);
}

static bool overlap(Box a, Box b) {
    return MIN(a.x + a.width, b.x + b.width) - MAX(a.x, b.x) > 0.5F &&
           MIN(a.y + a.height, b.y + b.height) - MAX(a.y, b.y) > 0.5F;
}

TEST(every_button_has_a_finger_s_room_on_a_phone) {
    static const Point sizes[] = {{320, 500}, {360, 660}, {568, 320}, {750, 342}, {844, 390}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Desk desk = open_desk((Surface){sizes[i].x, sizes[i].y, 1, true});
        const Target *targets = desk.frame->targets;
        assert_int_equal(desk.frame->target_count, app_view(desk.app, 0)->easel->button_count);
        for (int j = 0; j < desk.frame->target_count; j++) {
            Box box = targets[j].box;
            assert_true(MIN(box.width, box.height) >= 39 && !overlap(box, desk.frame->board));
            assert_true(box.x >= 0 && box.x + box.width <= sizes[i].x && box.y >= 0 &&
                        box.y + box.height <= sizes[i].y);
            for (int k = 0; k < j; k++)
                assert_false(overlap(box, targets[k].box));
        }
        close_desk(&desk);
    }
}

RUN_TESTS(CASE(a_stroke_keeps_to_the_board_and_ends_with_the_release),
          CASE(a_pinch_draws_nothing_and_keeps_a_cell_between_the_fingers),
          CASE(a_zoomed_board_follows_the_keys_and_the_wheel),
          CASE(every_button_has_a_finger_s_room_on_a_phone))
