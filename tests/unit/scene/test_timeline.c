// The replay's timeline under the pointer, and the sample of a new volume.
#include "fixture.h"

static const Surface desk = {768, 696, 1, false};

static Box timeline_in(const Frame *frame) {
    for (int i = 0; i < frame->target_count; i++)
        if (frame->targets[i].input.kind == INPUT_SEEK)
            return frame->targets[i].box;
    return (Box){0};
}

TEST(the_timeline_follows_a_drag_wherever_it_goes) {
    Game *game = new_game((Rules){0}, 1);
    View view = view_of(game, LOOK_CLASSIC);
    view.board.timeline = 0;
    Scene *scene = new_scene();
    Box box = timeline_in(scene_draw(scene, &view, desk, 0));
    assert_true(box.height >= 44);
    float x = box.x + box.width / 2, y = box.y + box.height / 2;
    Input input;
    assert_false(scene_point(scene, POINTER_MOVE, x, y, &input));
    assert_true(scene_point(scene, POINTER_DOWN, x, y, &input));
    assert_true(input.kind == INPUT_SEEK && input.step == 1);
    assert_float_equal(input.part, 0.5, 0.001);
    assert_true(scene_point(scene, POINTER_MOVE, 5000, 0, &input));
    assert_float_equal(input.part, 1, 0);
    assert_true(scene_point(scene, POINTER_UP, -1, -1, &input));
    assert_true(input.step == 0 && input.part > 0.99F);
    assert_false(scene_point(scene, POINTER_MOVE, x, y, &input));
    scene_destroy(scene);
    game_destroy(game);
}

TEST(a_new_volume_is_heard_once) {
    View view = view_of(NULL, LOOK_CLASSIC);
    view.page = 1;
    Scene *scene = new_scene();
    static const int steps[][2] = {{60, false}, {70, true}, {70, false}, {0, false}, {10, true}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        view.volume = steps[i][0];
        assert_int_equal(scene_draw(scene, &view, desk, 0)->sounds != 0, steps[i][1]);
    }
    scene_destroy(scene);
}

RUN_TESTS(CASE(the_timeline_follows_a_drag_wherever_it_goes), CASE(a_new_volume_is_heard_once))
