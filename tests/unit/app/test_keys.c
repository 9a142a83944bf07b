// Other keyboards, and keys of the player's own choosing.
#include "rig.h"

#include <string.h>

static Rig *play_with(Binding binding, Key key) {
    Rig *rig = rig_create();
    static const char *const labels[BIND_COUNT] = {"Up",      "Right",     "Down", "Left", "Pause",
                                                   "Restart", "Autopilot", "Hint", "Mute"};
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Settings");
    choose(rig, "Keys");
    choose(rig, labels[binding]);
    press(rig, key);
    assert_int_equal(rig->outside->settings.keys[binding], key);
    rig_start(rig, rig_options(rig, &(Rules){0}));
    return rig;
}

TEST(on_azerty_the_keys_at_wasd_s_place_steer) {
    Rig *rig = rig_play((Rules){0});
    for (int i = 0; i < 4; i++)
        send(rig, (Input){.kind = INPUT_LAYOUT, .index = i, .key = "zdsq"[i]});
    type(rig, "zqq");
    pass(rig, 125);
    assert_head_at(rig, 9, 7);
    assert_int_equal(view(rig)->layout, LAYOUT_BOARD);
    rig_destroy(rig);
}

TEST(cyrillic_and_greek_letters_steer_by_their_place) {
    static const char *const up_then_left[] = {"цф", "ЦФ", "ςα"};
    for (int i = 0; i < COUNT_OF(up_then_left); i++) {
        Rig *rig = rig_play((Rules){0});
        type(rig, up_then_left[i]);
        pass(rig, 125);
        assert_head_at(rig, 9, 7);
        rig_destroy(rig);
    }
}

static void assert_hints_differ(Rig *rig) {
    const View *shown = view(rig);
    for (int i = 0; i < shown->hint_count; i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(shown->hints[i].key_name, shown->hints[j].key_name);
}

TEST(any_key_does_what_it_is_bound_to_on_every_screen_of_a_game) {
    for (Key key = '!'; key <= '~'; key += key == '@' ? 27 : 1) {
        Rig *rig = play_with(BIND_RESTART, key);
        press(rig, PRESS_UP);
        press(rig, key);
        assert_string_equal(view(rig)->title, "Restart?");
        assert_hints_differ(rig);
        press(rig, key);
        assert_int_equal(game(rig)->tick, 0);
        play_out(rig, PRESS_UP);
        press(rig, key);
        assert_int_equal(game(rig)->tick, 0);
        rig_destroy(rig);

        rig = play_with(BIND_AUTOPILOT, key);
        press(rig, key);
        press(rig, key);
        assert_contains(view(rig)->status, "Autopilot");
        assert_hints_differ(rig);
        press(rig, key);
        assert_null(strstr(view(rig)->status, "Autopilot"));
        rig_destroy(rig);

        rig = play_with(BIND_UP, key);
        press(rig, key);
        assert_head_at(rig, 10, 7);
        rig_destroy(rig);
    }
}

TEST(help_names_the_keys_as_they_are_bound) {
    Rig *rig = play_with(BIND_UP, 'k');
    rig_restart(rig);
    choose(rig, "More");
    choose(rig, "Help");
    bool names_them = false;
    const View *shown = view(rig);
    for (int i = 0; i < shown->item_count; i++) {
        const ViewItem *item = &shown->items[i];
        const char *text = item->cell_count ? item->cells[0] : item->label;
        assert_null(strstr(text, "WASD"));
        names_them |= strstr(text, "KASD") != NULL;
    }
    assert_true(names_them);
    rig_destroy(rig);
}

RUN_TESTS(CASE(on_azerty_the_keys_at_wasd_s_place_steer),
          CASE(cyrillic_and_greek_letters_steer_by_their_place),
          CASE(any_key_does_what_it_is_bound_to_on_every_screen_of_a_game),
          CASE(help_names_the_keys_as_they_are_bound))
