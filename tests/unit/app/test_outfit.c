// The player's own colour, pattern and food.
#include "rig.h"

static Rig *dressed_rig(void) {
    static const char *const path[] = {"More", "Settings", "Your snake", "Pink", "Spots", "Carrot"};
    Rig *rig = rig_create();
    rig_restart(rig);
    for (int i = 0; i < COUNT_OF(path); i++)
        choose(rig, path[i]);
    return rig;
}

TEST(an_outfit_is_kept_and_worn_in_any_mode) {
    Rig *rig = dressed_rig();
    rig_start(rig, rig_options(rig, &(Rules){.mode = MODE_TILES}));
    const Look *look = view(rig)->look;
    assert_string_equal(look->name, "tiles");
    assert_int_equal(look->snakes[0], 0xF56FB2);
    assert_int_equal(look_pattern_of(look, 0), 2);
    assert_int_equal(look->fruit, FRUIT_CARROT);
    rig_destroy(rig);
}

TEST(in_versus_the_seats_keep_their_colours_and_patterns) {
    Rig *rig = dressed_rig();
    rig_start(rig, rig_options(rig, &(Rules){.snakes = 3}));
    const Look *look = view(rig)->look;
    assert_int_equal(look->snakes[0], look_get(LOOK_CLASSIC)->snakes[0]);
    assert_int_not_equal(look_pattern_of(look, 0), look_pattern_of(look, 2));
    assert_int_equal(look->fruit, FRUIT_CARROT);
    rig_destroy(rig);
}

static int gap(Rgb a, Rgb b, int shift) {
    int gap = (int)(a >> shift & 255) - (int)(b >> shift & 255);
    return gap < 0 ? -gap : gap;
}

TEST(every_colour_stands_out_from_every_field) {
    for (LookId id = 0; id < LOOK_COUNT; id++) {
        const Look *look = look_get(id);
        for (int colour = 1; colour < OUTFIT_COLOURS; colour++) {
            Look dressed = outfit_dress((Outfit){{colour, 0, colour % FRUIT_COUNT}}, look, false);
            assert_int_equal(look_is_monochrome(&dressed), look_is_monochrome(look));
            assert_true(gap(dressed.snakes[0], look->field, 0) +
                            gap(dressed.snakes[0], look->field, 8) +
                            gap(dressed.snakes[0], look->field, 16) >
                        120);
        }
    }
}

RUN_TESTS(CASE(an_outfit_is_kept_and_worn_in_any_mode),
          CASE(in_versus_the_seats_keep_their_colours_and_patterns),
          CASE(every_colour_stands_out_from_every_field))
