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

    assert_int_equal(key_of(SDL_SCANCODE_DOWN, 0, true, false), PRESS_DOWN);
    assert_int_equal(key_of(SDL_SCANCODE_Q, 0, true, false), 0);
    assert_int_equal(key_of(SDL_SCANCODE_RETURN, 0, true, false), 0);

    assert_int_equal(key_of(SDL_SCANCODE_W, 0, false, true), 0);
    assert_int_equal(key_of(SDL_SCANCODE_KP_8, KMOD_NUM, false, true), 0);
    assert_int_equal(key_of(SDL_SCANCODE_BACKSPACE, 0, true, true), PRESS_BACKSPACE);
    SDL_Quit();
}

RUN_TESTS(CASE(keys_reach_the_app_unless_they_repeat_or_belong_elsewhere))
