#include "fixture.h"

#include "scene/taps.h"

TEST(only_a_quick_press_in_the_same_place_on_another_screen_is_a_stray) {
    static const struct {
        float x;
        int ms;
        uint32_t page;
        bool is_stray;
    } cases[] = {
        {110, 150, 2, true}, {110, 150, 1, false}, {150, 150, 2, false}, {110, 400, 2, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Tap last = {0};
        assert_false(tap_is_stray(&last, &(View){.page = 1}, 100, 100, 0));
        assert_int_equal(tap_is_stray(&last, &(View){.page = cases[i].page}, cases[i].x, 100,
                                      MILLISECONDS(cases[i].ms)),
                         cases[i].is_stray);
    }
}

TEST(a_stray_does_not_make_the_wait_longer) {
    Tap last = {0};
    tap_is_stray(&last, &(View){.page = 1}, 0, 0, 0);
    assert_true(tap_is_stray(&last, &(View){.page = 2}, 0, 0, MILLISECONDS(250)));
    assert_false(tap_is_stray(&last, &(View){.page = 2}, 0, 0, MILLISECONDS(500)));
}

TEST(a_button_that_moves_up_on_a_card_is_not_hit) {
    Tap last = {0};
    tap_is_stray(&last, &(View){.layout = LAYOUT_RESULT, .item_count = 4}, 0, 0, 0);
    assert_true(tap_is_stray(&last, &(View){.layout = LAYOUT_RESULT, .item_count = 3}, 0, 0, 1));
}

RUN_TESTS(CASE(only_a_quick_press_in_the_same_place_on_another_screen_is_a_stray),
          CASE(a_stray_does_not_make_the_wait_longer),
          CASE(a_button_that_moves_up_on_a_card_is_not_hit))
