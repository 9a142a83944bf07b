#include "window/gestures.h"

enum { NOTCHES_ACROSS = 12 }; // that slide the board by the window's height

static bool read_wheel(Scene *scene, const SDL_MouseWheelEvent *wheel, float notch, Input *input) {
    SDL_Keymod held = SDL_GetModState();
    float right = wheel->preciseX * notch, down = -wheel->preciseY * notch;
    return held & KMOD_SHIFT
               ? scene_wheel(scene, down, right, false, input)
               : scene_wheel(scene, right, down, held & (KMOD_CTRL | KMOD_GUI), input);
}

bool gestures_read(Scene *scene, const SDL_Event *event, Point size, Input *input) {
    const SDL_TouchFingerEvent *finger = &event->tfinger;
    switch (event->type) {
    case SDL_MOUSEWHEEL:
        return read_wheel(scene, &event->wheel, (float)size.y / NOTCHES_ACROSS, input);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return scene_touch(scene, (int)finger->fingerId, event->type != SDL_FINGERUP,
                           finger->x * size.x, finger->y * size.y, input);
    default:
        return false;
    }
}
