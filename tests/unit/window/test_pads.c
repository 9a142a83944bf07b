// Controllers, through SDL's virtual joysticks.
#include "unit.h"

#include "window/pads.h"

static Pads pads;

// The one input that has come about, or a key of 0.
static Input next_input(void) {
    Input input = {0};
    int count = 0;
    pads_poll(&pads);
    for (SDL_Event event; SDL_PollEvent(&event);)
        count += pads_read(&pads, &event, &input);
    assert_in_range(count, 0, 1);
    return input;
}

static SDL_Joystick *plug_in(void) {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *joystick = SDL_JoystickOpen(device);
    assert_non_null(joystick);
    assert_int_equal(next_input().key, 0);
    return joystick;
}

static Input unplug(SDL_Joystick *joystick) {
    for (int device = SDL_NumJoysticks() - 1; device >= 0; device--)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick))
            assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
    Input input = next_input();
    SDL_JoystickClose(joystick);
    return input;
}

static Input press(SDL_Joystick *joystick, int button) {
    SDL_JoystickSetVirtualButton(joystick, button, SDL_PRESSED);
    Input input = next_input();
    SDL_JoystickSetVirtualButton(joystick, button, SDL_RELEASED);
    assert_int_equal(next_input().key, 0);
    return input;
}

static Key lean(SDL_Joystick *joystick, int x_percent, int y_percent) {
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x_percent * 327));
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(y_percent * 327));
    return next_input().key;
}

TEST(buttons_are_keys) {
    SDL_Joystick *joystick = plug_in();
    assert_int_equal(press(joystick, SDL_CONTROLLER_BUTTON_DPAD_UP).kind, INPUT_PAD);
    assert_int_equal(press(joystick, SDL_CONTROLLER_BUTTON_DPAD_UP).key, PRESS_UP);
    assert_int_equal(press(joystick, SDL_CONTROLLER_BUTTON_DPAD_LEFT).key, PRESS_LEFT);
    assert_int_equal(press(joystick, SDL_CONTROLLER_BUTTON_A).key, PRESS_ENTER);
    assert_int_equal(press(joystick, SDL_CONTROLLER_BUTTON_B).key, PRESS_ESCAPE);
    assert_int_equal(press(joystick, SDL_CONTROLLER_BUTTON_START).key, 'p');
    assert_int_equal(press(joystick, SDL_CONTROLLER_BUTTON_GUIDE).key, 0);
    unplug(joystick);
}

TEST(a_stick_turns_once_for_each_lean) {
    SDL_Joystick *joystick = plug_in();
    assert_int_equal(lean(joystick, 30, -20), 0);
    assert_int_equal(lean(joystick, 90, 0), PRESS_RIGHT);
    assert_int_equal(lean(joystick, 40, 0), 0);
    assert_int_equal(lean(joystick, 100, 0), 0);
    assert_int_equal(lean(joystick, 68, 72), 0);
    assert_int_equal(lean(joystick, 40, 90), PRESS_DOWN);
    assert_int_equal(lean(joystick, 0, 0), 0);
    assert_int_equal(lean(joystick, 0, 90), PRESS_DOWN);
    assert_int_equal(lean(joystick, 0, -90), PRESS_UP);
    lean(joystick, 0, 0);
    unplug(joystick);
}

TEST(unplugging_interrupts_and_leaves_the_others_in_place) {
    SDL_Joystick *first = plug_in(), *second = plug_in();
    int place = press(first, SDL_CONTROLLER_BUTTON_A).index;
    assert_int_equal(press(second, SDL_CONTROLLER_BUTTON_A).index, place + 1);
    assert_int_equal(unplug(first).kind, INPUT_INTERRUPT);
    assert_int_equal(press(second, SDL_CONTROLLER_BUTTON_A).index, place + 1);
    first = plug_in();
    assert_int_equal(press(first, SDL_CONTROLLER_BUTTON_A).index, place);
    unplug(first);
    unplug(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {CASE(buttons_are_keys),
                                       CASE(a_stick_turns_once_for_each_lean),
                                       CASE(unplugging_interrupts_and_leaves_the_others_in_place)};
    pads_start(&pads);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
