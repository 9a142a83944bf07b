// Presses down on a virtual controller, and succeeds if the game would hear of it.
#include "window/pads.h"

int main(void) {
    Pads pads;
    pads_start(&pads);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *stick = SDL_JoystickOpen(device);
    for (int held = 0; stick && held <= 1; held++) {
        SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_DPAD_DOWN, (Uint8)held);
        pads_poll(&pads);
        Input input;
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (pads_read(&pads, &event, &input))
                return held && input.key == PRESS_DOWN ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    return EXIT_FAILURE;
}
