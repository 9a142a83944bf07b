#include "unit.h"

#include "window/keyboard.h"

static Key key_of(SDL_Scancode place, Uint16 modifiers, bool repeat, bool typing) {
    SDL_Keysym keysym = {place, SDL_GetKeyFromScancode(place), modifiers, 0};
    return keyboard_key(&(SDL_KeyboardEvent){.repeat = repeat, .keysym = keysym}, typing);
}

TEST(keys_reach_the_app_unless_they_repeat_or_belong_elsewhere) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    assert_int_equal(key_of(SDL_SCANCODE_W, KMOD_CAPS | KMOD_LSHIFT, false, false), 'w');
    assert_int_equal(key_of(SDL_SCANCODE_SLASH, KMOD_LSHIFT, false, false), '?');
    assert_int_equal(key_of(SDL_SCANCODE_SPACE, 0, false, false), ' ');
    assert_int_equal(key_of(SDL_SCANCODE_LSHIFT, KMOD_LSHIFT, false, false), 0);
    assert_int_equal(key_of(SDL_SCANCODE_TAB, KMOD_LALT, false, false), 0);
    assert_int_equal(key_of(SDL_SCANCODE_Z, KMOD_LCTRL, true, false), PRESS_UNDO);
    assert_int_equal(key_of(SDL_SCANCODE_Z, KMOD_LGUI | KMOD_LSHIFT, false, false), PRESS_REDO);
    assert_int_equal(key_of(SDL_SCANCODE_W, KMOD_LCTRL, false, false), 0);

    assert_int_equal(key_of(SDL_SCANCODE_DOWN, 0, true, false), PRESS_DOWN);
    assert_int_equal(key_of(SDL_SCANCODE_Q, 0, true, false), 0);
    assert_int_equal(key_of(SDL_SCANCODE_RETURN, 0, true, false), 0);

    assert_int_equal(key_of(SDL_SCANCODE_W, 0, false, true), 0);
    assert_int_equal(key_of(SDL_SCANCODE_KP_8, KMOD_NUM, false, true), 0);
    assert_int_equal(key_of(SDL_SCANCODE_BACKSPACE, 0, true, true), PRESS_BACKSPACE);
    SDL_Quit();
}

static bool pastes(SDL_Scancode place, SDL_Keycode letter, Uint16 modifiers) {
    return keyboard_pastes(&(SDL_KeyboardEvent){.keysym = {place, letter, modifiers, 0}});
}

TEST(pasting_follows_the_letter_and_not_the_place) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    assert_true(pastes(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL));
    assert_false(pastes(SDL_SCANCODE_V, SDLK_v, 0));
    // As on a Dvorak keyboard.
    assert_true(pastes(SDL_SCANCODE_PERIOD, SDLK_v, KMOD_LCTRL));
    assert_false(pastes(SDL_SCANCODE_V, SDLK_k, KMOD_LCTRL));
    SDL_Quit();
}

RUN_TESTS(CASE(keys_reach_the_app_unless_they_repeat_or_belong_elsewhere),
          CASE(pasting_follows_the_letter_and_not_the_place))
