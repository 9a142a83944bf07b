#include "app/keys.h"

// Each in the order of Direction.
static const Key arrows[] = {PRESS_UP, PRESS_RIGHT, PRESS_DOWN, PRESS_LEFT};
static const Key hjkl[] = {'k', 'l', 'j', 'h'};
static const Key ijkl[] = {'i', 'l', 'k', 'j'};

Key key_fold(Key key) {
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

bool key_is_printable(Key key) {
    return key < PRESS_UP && !is_control_code(key) && (key < 0xd800 || key > 0xdfff);
}

bool key_is_bindable(Key key) {
    return key_is_printable(key) && key != ' ' && key != 'q' && key != 'x';
}

char *key_name(Key key) {
    static const char *const names[] = {N_("Up"),    N_("Right"), N_("Down"), N_("Left"),
                                        N_("Enter"), N_("Esc"),   N_("Del"),  N_("Tab"),
                                        N_("PgUp"),  N_("PgDn"),  N_("Home"), N_("End")};
    if (key >= PRESS_UP || key == ' ')
        return text_copy(key == ' ' ? tr("Space") : tr(names[key - PRESS_UP]));
    char letter[5];
    utf8_put(letter, letter_upper(key));
    return text_copy(letter);
}

static Direction find(const Key cluster[4], Key key) {
    Direction direction = 0;
    while (direction < DIR_NONE && cluster[direction] != key)
        direction++;
    return direction;
}

Direction key_direction(const Settings *settings, Key key) {
    for (Binding binding = 0; binding < BIND_COUNT; binding++)
        if (settings->keys[binding] == key)
            return binding <= BIND_LEFT ? (Direction)binding : DIR_NONE;
    return find(key >= PRESS_UP ? arrows : hjkl, key);
}

Steering steering_of(const Settings *settings, const Input *input, int people) {
    const Steering nobody = {0, DIR_NONE};
    if (people == 0 || input->kind > INPUT_SWIPE)
        return nobody;
    if (people == 1 || input->kind == INPUT_SWIPE)
        return (Steering){0, key_direction(settings, input->key)};
    // Controllers start from the last person, who may have no keys.
    if (input->kind == INPUT_PAD)
        return (Steering){people - 1 - (int)((unsigned)input->index % (unsigned)people),
                          find(arrows, input->key)};

    const Key *clusters[] = {arrows, settings->keys, ijkl};
    for (int person = 0; person < people && person < 3; person++)
        if (find(clusters[person], input->key) != DIR_NONE)
            return (Steering){person, find(clusters[person], input->key)};
    return nobody;
}
