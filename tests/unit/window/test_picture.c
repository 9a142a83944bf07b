#include "leaks.h"
#include "unit.h"

#include "app/app.h"
#include "scene/plane.h"
#include "window/picture.h"

enum { SIDE = 200 };

// How many pixels' worth of white a shape leaves on black.
static float area_of(Shape shape) {
    shape.colour = shape.colour ? shape.colour : 0xFFFFFFFF;
    Picture picture = {0};
    assert_true(picture_paint(&picture, &(Frame){.shapes = &shape, .shape_count = 1},
                              (Point){SIDE, SIDE}, NULL));
    int sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        sum += (int)(((const uint32_t *)picture.pixels->pixels)[i] & 255);
    picture_release(&picture);
    return sum / 255.0F;
}

#define assert_area(expected, ...)                                                                 \
    assert_true(fabsf(area_of((Shape){__VA_ARGS__}) / (expected)-1) < 0.006F)

TEST(shapes_cover_the_areas_that_geometry_gives) {
    assert_area(100 * 50, SHAPE_BOX, .box = {10, 20, 100, 50, 0, 0});
    assert_area(100 * 50 / 2.0F, SHAPE_BOX, 0x80FFFFFF, .box = {10, 20, 100, 50, 0, 0});
    assert_area(100 * 50 - (4 - PI) * 400, SHAPE_BOX, .box = {10, 20, 100, 50, 20, 0});
    assert_area(100 * 50 - 90 * 40, SHAPE_BOX, .box = {10, 20, 100, 50, 0, 5});
    assert_area(PI * 900, SHAPE_LINE, .line = {99.3F, 70.6F, 30, 99.3F, 70.6F, 30});
    assert_area(PI * 900 / 4, SHAPE_LINE, .line = {0, SIDE, 30, 0, SIDE, 30});
    assert_area(PI * 100 + 20 * 100, SHAPE_LINE, .line = {30, 30, 10, 90, 110, 10});
    // A disc drawn out to a point twice its radius away: two thirds of it, and a kite.
    assert_area(PI * 1600 * 2 / 3 + 1600 * sqrtf(3), SHAPE_LINE, .line = {60, 99, 40, 140, 99, 0});
    assert_area(2 * PI * 50 * 8, SHAPE_ARC, .arc = {100, 100, 50, 8, 0, 2 * PI});
    assert_area(4 * 50 * 8 + PI * 16, SHAPE_ARC, .arc = {100, 100, 50, 8, -2.5F, 4});
    assert_area(120 * 90 / 2.0F, SHAPE_TRIANGLE, .triangle = {10, 10, 130, 10, 50, 100});
    assert_area(120 * 90 / 2.0F, SHAPE_TRIANGLE, .triangle = {10, 10, 50, 100, 130, 10});
}

// Steers at random and tries the menus, with the real app and the real fonts.
TEST(repainting_what_changed_gives_the_same_as_painting_it_all) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    assert_non_null(fonts);
    Scene *scene = scene_create(fonts_measure, fonts);
    AppOptions options = app_default_options();
    App *app = app_create(&options, 0);
    static const Key keys[] = {PRESS_UP, PRESS_DOWN, PRESS_LEFT, PRESS_RIGHT, PRESS_ENTER};
    Picture kept = {0};
    Point size = {501, 403};
    uint32_t seed = 5;
    int partial = 0;
    app_input(app, &(Input){.key = PRESS_ENTER}, 0);
    for (Time now = 0; now < MILLISECONDS(9000) && !app_is_done(app); now += MILLISECONDS(45)) {
        if (roll(&seed, 6) == 0)
            app_input(app, &(Input){.key = keys[roll(&seed, COUNT_OF(keys))]}, now);
        app_advance(app, now);
        const Frame *frame =
            scene_draw(scene, app_view(app, now), (Surface){size.x, size.y, 1, false}, now);
        Picture fresh = {0};
        assert_true(picture_paint(&kept, frame, size, fonts));
        assert_true(picture_paint(&fresh, frame, size, fonts));
        assert_int_equal(
            memcmp(kept.pixels->pixels, fresh.pixels->pixels, (size_t)size.y * kept.pixels->pitch),
            0);
        partial += kept.change_count > 0 && kept.changes[0].w < size.x;
        picture_paint(&fresh, frame, size, fonts);
        assert_int_equal(fresh.change_count, 0);
        picture_release(&fresh);
    }
    assert_true(partial > 20);
    picture_release(&kept);
    app_destroy(app);
    scene_destroy(scene);
    fonts_close(fonts);
}

RUN_TESTS(CASE(shapes_cover_the_areas_that_geometry_gives),
          CASE(repainting_what_changed_gives_the_same_as_painting_it_all))
