#include "fixture.h"

#include "app/scenery.h"
#include "scene/plane.h"

#include <string.h>

// The contrast ratio of the Web Content Accessibility Guidelines, with a plain power for sRGB.
static float contrast(Rgb a, Rgb b) {
    static const float weights[] = {0.0722F, 0.7152F, 0.2126F};
    float first = 0.05F, second = 0.05F;
    for (int i = 0; i < 3; i++) {
        first += weights[i] * powf((a >> 8 * i & 255) / 255.0F, 2.2F);
        second += weights[i] * powf((b >> 8 * i & 255) / 255.0F, 2.2F);
    }
    return MAX(first, second) / MIN(first, second);
}

static void assert_readable(const Look *look) {
    const Rgb things[] = {look->wall,      look->food,      look->poison,
                          look->bonus,     look->warp,      look->snakes[0],
                          look->snakes[1], look->snakes[2], look->snakes[3]};
    for (int i = 0; i < COUNT_OF(things); i++)
        assert_true(contrast(things[i], look->field) >= 2.5F);
    assert_true(contrast(look->faint, look->page) >= 4.5F);
    assert_true(contrast(look->accent, look->page) >= 4.5F);
    assert_true(contrast(look->field_alt, look->field) < 1.25F);
}

TEST(a_world_keeps_every_look_readable_and_the_plain_ones_as_they_are) {
    for (LookId id = 0; id < LOOK_COUNT; id++) {
        const Look *look = look_get(id);
        assert_int_equal(look->scenery != SCENERY_NONE, id == LOOK_CLASSIC || id == LOOK_DARK);
        for (WorldId world = 0; world < WORLD_COUNT; world++) {
            Look dressed = look_in_world(look, world);
            if (look->scenery)
                assert_readable(&dressed);
            else
                assert_true(!dressed.scenery && dressed.field == look->field &&
                            dressed.wall == look->wall);
            assert_false(id == LOOK_DARK && is_light(dressed.field));
        }
        if (look->scenery)
            assert_readable(look);
    }
}

TEST(each_medal_has_a_shape_and_a_glyph_of_its_own) {
    Scene *scene = new_scene();
    Game *game = new_game((Rules){0}, 1);
    uint64_t prints[MEDAL_GOLD + 1];
    for (Medal medal = MEDAL_NONE; medal <= MEDAL_GOLD; medal++) {
        View view = view_of(game, LOOK_LCD);
        view.layout = LAYOUT_RESULT;
        view.reduced_motion = true;
        view.medal = medal;
        prints[medal] =
            fingerprint(scene_draw(scene, &view, (Surface){768, 696, 1, false}, 0), false);
        for (Medal other = MEDAL_NONE; other < medal; other++) {
            assert_int_not_equal(prints[medal], prints[other]);
            assert_string_not_equal(medal_glyph(medal, true), medal_glyph(other, true));
            assert_string_not_equal(medal_glyph(medal, false), medal_glyph(other, false));
        }
    }
    game_destroy(game);
    scene_destroy(scene);
}

static void assert_within_reach(const Frame *frame, Surface surface, int count) {
    assert_int_equal(frame->target_count, count);
    for (int i = 0; i < count; i++) {
        Box box = frame->targets[i].box;
        assert_true(box.width >= 43.5F && box.height >= 43.5F);
        Box seen = box_overlap(box, (Box){0, 0, surface.width, surface.height});
        assert_true(seen.width > box.width - 4 && seen.height > box.height - 4);
        // No other takes more than a corner of it.
        for (int j = 0; j < i; j++) {
            Box shared = box_overlap(box, frame->targets[j].box);
            assert_true(shared.width * shared.height < 0.15F * box.width * box.height);
        }
    }
}

TEST(every_place_on_the_map_is_large_enough_for_a_finger) {
    static const Surface surfaces[] = {{320, 500, 1, true},  {360, 590, 1, true},
                                       {628, 340, 1, true},  {456, 320, 1, true},
                                       {1280, 674, 1, true}, {768, 1000, 1, true}};
    Scene *scene = new_scene();
    Game *game = new_game((Rules){0}, 1);
    ViewItem items[WORLD_COUNT + 10 + 1];
    for (int i = 0; i < COUNT_OF(items); i++)
        items[i] = item_of(ITEM_BUTTON, "Name");
    for (int i = 0; i < WORLD_COUNT * COUNT_OF(surfaces); i++) {
        View view = view_of(game, LOOK_CLASSIC);
        view.layout = LAYOUT_MAP;
        view.subtitle = "12 of 50 medals. 2 more medals open Caverns.";
        view.items = items;
        view.item_count = COUNT_OF(items);
        view.campaign =
            (CampaignView){.world = (WorldId)(i % WORLD_COUNT), .stage_count = 10, .twists = ""};
        Surface surface = surfaces[i / WORLD_COUNT];
        assert_within_reach(scene_draw(scene, &view, surface, 0), surface, COUNT_OF(items));
    }
    game_destroy(game);
    scene_destroy(scene);
}

RUN_TESTS(CASE(a_world_keeps_every_look_readable_and_the_plain_ones_as_they_are),
          CASE(each_medal_has_a_shape_and_a_glyph_of_its_own),
          CASE(every_place_on_the_map_is_large_enough_for_a_finger))
