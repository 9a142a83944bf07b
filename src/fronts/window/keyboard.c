#include "window/keyboard.h"

#include "base/memory.h"

static const struct {
    SDL_Keycode code;
    Key key;
    bool repeats;
} named_keys[] = {
    {SDLK_UP, PRESS_UP, true},
    {SDLK_RIGHT, PRESS_RIGHT, true},
    {SDLK_DOWN, PRESS_DOWN, true},
    {SDLK_LEFT, PRESS_LEFT, true},
    {SDLK_KP_8, PRESS_UP, true},
    {SDLK_KP_6, PRESS_RIGHT, true},
    {SDLK_KP_2, PRESS_DOWN, true},
    {SDLK_KP_4, PRESS_LEFT, true},
    {SDLK_PAGEUP, PRESS_PAGE_UP, true},
    {SDLK_PAGEDOWN, PRESS_PAGE_DOWN, true},
    {SDLK_BACKSPACE, PRESS_BACKSPACE, true},
    {SDLK_DELETE, PRESS_BACKSPACE, true},
    {SDLK_RETURN, PRESS_ENTER, false},
    {SDLK_KP_ENTER, PRESS_ENTER, false},
    {SDLK_ESCAPE, PRESS_ESCAPE, false},
    {SDLK_TAB, PRESS_TAB, false},
    {SDLK_HOME, PRESS_HOME, false},
    {SDLK_END, PRESS_END, false},
    {SDLK_KP_PLUS, '+', false},
    {SDLK_KP_MINUS, '-', false},
};

bool keyboard_toggles_fullscreen(const SDL_KeyboardEvent *event) {
    SDL_Keysym key = event->keysym;
    return !event->repeat &&
           (key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && key.mod & KMOD_ALT));
}

// What the key at this place types on a US keyboard, or 0.
static Key key_at_place(SDL_Scancode place, bool shifted) {
    static const char *const rows[] = {
        "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\#;'`,./",
        "abcdefghijklmnopqrstuvwxyz!@#$%^&*()\0\0\0\0 _+{}|~:\"~<>?"};
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH
               ? rows[shifted][place - SDL_SCANCODE_A]
               : 0;
}

static Key character_of(SDL_Keysym key) {
    SDL_Keycode home_row = SDL_GetKeyFromScancode(SDL_SCANCODE_A);
    bool latin = home_row >= 'a' && home_row <= 'z';
    // SDL does not say what Shift makes of a key, but one in its US place is likely the same.
    if (!latin || key.sym == key_at_place(key.scancode, false))
        return key_at_place(key.scancode, key.mod & KMOD_SHIFT);
    return key.sym >= ' ' && !(key.sym & SDLK_SCANCODE_MASK) ? key.sym : 0;
}

Key keyboard_key_at(Direction direction) {
    static const SDL_Scancode places[] = {SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S,
                                          SDL_SCANCODE_A};
    SDL_Scancode place = places[direction];
    return character_of((SDL_Keysym){.scancode = place, .sym = SDL_GetKeyFromScancode(place)});
}

bool keyboard_pastes(const SDL_KeyboardEvent *event) {
    return event->keysym.mod & (KMOD_CTRL | KMOD_GUI) && character_of(event->keysym) == 'v';
}

static Key command_of(SDL_Keysym key) {
    Key letter = character_of(key);
    if (letter == 'z')
        return key.mod & KMOD_SHIFT ? PRESS_REDO : PRESS_UNDO;
    return letter == 'y' ? PRESS_REDO : letter == 's' ? PRESS_SAVE : 0;
}

Key keyboard_key(const SDL_KeyboardEvent *event, bool typing) {
    SDL_Keysym key = event->keysym;
    if (key.mod & (KMOD_CTRL | KMOD_GUI) && !(key.mod & KMOD_ALT))
        return command_of(key);
    // These belong to the desktop: Alt+Tab must not be a Tab.
    if (key.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI))
        return 0;
    bool keypad =
        key.sym >= SDLK_KP_DIVIDE && key.sym <= SDLK_KP_PERIOD && key.sym != SDLK_KP_ENTER;
    if (typing && keypad)
        return 0;
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].code == key.sym)
            return !event->repeat || named_keys[i].repeats ? named_keys[i].key : 0;
    return typing || event->repeat ? 0 : character_of(key);
}
