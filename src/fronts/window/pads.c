#include "window/pads.h"

#include "base/memory.h"

// A stick must lean well over to turn, and come most of the way back to turn again.
enum { LEAN = 16000, UPRIGHT = 9000 };
enum { READ_EVERY_MS = 8, LOOK_FOR_NEW_MS = 2000 };

void pads_start(Pads *pads) {
    *pads = (Pads){0};
    // Left to itself, SDL would poll a thousand times a second, even when hidden.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    (void)SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Time pads_poll(const Pads *pads) {
    SDL_GameControllerUpdate();
    for (int i = 0; i < MAX_SNAKES; i++)
        if (pads->pads[i].controller)
            return MILLISECONDS(READ_EVERY_MS);
    return MILLISECONDS(LOOK_FOR_NEW_MS);
}

// The place of a controller, or with NULL the first free one.
static Pad *place_of(Pads *pads, const SDL_GameController *controller) {
    for (int i = 0; i < MAX_SNAKES; i++)
        if (pads->pads[i].controller == controller)
            return &pads->pads[i];
    return NULL;
}

static Pad *pad_of(Pads *pads, SDL_JoystickID id) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    return controller ? place_of(pads, controller) : NULL;
}

static void plug_in(Pads *pads, int device) {
    Pad *pad = place_of(pads, NULL);
    if (pad && !pad_of(pads, SDL_JoystickGetDeviceInstanceID(device)))
        *pad = (Pad){.controller = SDL_GameControllerOpen(device), .leaning = DIR_NONE};
}

static Key key_of_button(int button) {
    static const Key keys[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = PRESS_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PRESS_RIGHT,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PRESS_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PRESS_LEFT,
        [SDL_CONTROLLER_BUTTON_A] = PRESS_ENTER,
        [SDL_CONTROLLER_BUTTON_B] = PRESS_ESCAPE,
        [SDL_CONTROLLER_BUTTON_START] = 'p',
    };
    return button < COUNT_OF(keys) ? keys[button] : 0;
}

// A stick that is rolled round its rim turns at each quarter, but a wobble on a
// diagonal does not: the new way must clearly be the stronger.
static Key key_of_stick(Pad *pad, int axis, int value) {
    if (axis == SDL_CONTROLLER_AXIS_LEFTX)
        pad->x = value;
    else if (axis == SDL_CONTROLLER_AXIS_LEFTY)
        pad->y = value;
    int pull[] = {-pad->y, pad->x, pad->y, -pad->x, 0};
    if (pull[pad->leaning] < UPRIGHT)
        pad->leaning = DIR_NONE;
    Direction strongest = DIR_UP;
    for (Direction d = DIR_RIGHT; d < DIR_NONE; d++)
        if (pull[d] > pull[strongest])
            strongest = d;
    if (pull[strongest] < LEAN || pull[strongest] < pull[pad->leaning] * 5 / 4)
        return 0;
    pad->leaning = strongest;
    return PRESS_UP + (Key)strongest;
}

bool pads_read(Pads *pads, const SDL_Event *event, Input *input) {
    Pad *pad = NULL;
    Key key = 0;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(pads, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = pad_of(pads, event->cdevice.which);
        if (!pad)
            break;
        SDL_GameControllerClose(pad->controller);
        pad->controller = NULL;
        *input = (Input){.kind = INPUT_INTERRUPT};
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
        pad = pad_of(pads, event->cbutton.which);
        key = pad ? key_of_button(event->cbutton.button) : 0;
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = pad_of(pads, event->caxis.which);
        key = pad ? key_of_stick(pad, event->caxis.axis, event->caxis.value) : 0;
        break;
    default:
        break;
    }
    if (key)
        *input = (Input){.kind = INPUT_PAD, .key = key, .index = (int)(pad - pads->pads)};
    return key != 0;
}
