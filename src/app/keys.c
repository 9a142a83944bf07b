#include "app/keys.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

// Each in the order of Direction.
static const Key arrows[] = {PRESS_UP, PRESS_RIGHT, PRESS_DOWN, PRESS_LEFT};
static const Key hjkl[] = {'k', 'l', 'j', 'h'};
static const Key ijkl[] = {'i', 'l', 'k', 'j'};

// Every letter and sign that a screen uses as a shortcut, and those that stand in for them.
static const char shortcuts[] = "qxynfgeubtvijkl?0123456789";
static const char spares[] = "zocwasdprm;,.-=/[]'";

static bool is_bound(const Bindings *bindings, Key key, bool in_play) {
    for (Binding binding = 0; binding < BIND_COUNT; binding++)
        if (bindings->of[binding] == key)
            return in_play || (binding != BIND_AUTOPILOT && binding != BIND_HINT);
    return false;
}

void keys_bind(Key keys[BIND_COUNT], Binding binding, Key key) {
    for (Binding other = 0; other < BIND_COUNT; other++)
        if (keys[other] == key)
            keys[other] = keys[binding];
    keys[binding] = key;
}

Bindings bindings_for(const Settings *settings, const Key layout[4]) {
    Bindings bindings;
    memcpy(bindings.of, settings->keys, sizeof bindings.of);
    if (memcmp(settings->keys, settings_default().keys, 4 * sizeof(Key)) == 0)
        for (Binding binding = BIND_UP; binding <= BIND_LEFT; binding++)
            keys_bind(bindings.of, binding, layout[binding]);
    return bindings;
}

Key bindings_shortcut(const Bindings *bindings, Key usual, bool in_play) {
    assert(strchr(shortcuts, usual));
    if (!is_bound(bindings, usual, in_play))
        return usual;
    // Each shortcut that has lost its key takes the next spare. There are twice as many as
    // bindings.
    const char *spare = spares;
    for (const char *shortcut = shortcuts;; shortcut++) {
        while (is_bound(bindings, *spare, true))
            spare++;
        if (*shortcut == usual)
            return *spare;
        spare += is_bound(bindings, *shortcut, true);
    }
}

Key key_fold(Key key) {
    return letter_lower(key);
}

Key bindings_read(const Bindings *bindings, Key key) {
    // The letters at the places of `latin`: Russian, where Ukrainian differs, and Greek.
    static const char latin[] = "qwertyuiopasdfghjklzxcvbnm";
    static const char *const layouts[] = {"йцукенгшщзфывапролдячсмить", "...........і",
                                          ".ςερτυθιοπασδφγηξκλζχψωβνμ"};
    key = key_fold(key);
    for (int i = 0; i < COUNT_OF(layouts) && key >= 0x80 && !is_bound(bindings, key, true); i++) {
        const char *letters = layouts[i];
        for (int place = 0; *letters; place++)
            if (utf8_next(&letters) == key)
                return latin[place];
    }
    return key;
}

bool key_is_printable(Key key) {
    return key < PRESS_UP && !is_control_code(key) && (key < 0xd800 || key > 0xdfff);
}

bool key_is_bindable(Key key) {
    return key_is_printable(key) && key != ' ';
}

char *key_name(Key key) {
    static const char *const names[] = {N_("Up"),     N_("Right"),  N_("Down"),  N_("Left"),
                                        N_("Enter"),  N_("Esc"),    N_("Del"),   N_("Tab"),
                                        N_("PgUp"),   N_("PgDn"),   N_("Home"),  N_("End"),
                                        N_("Ctrl-Z"), N_("Ctrl-Y"), N_("Ctrl-S")};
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

Direction key_direction(const Bindings *bindings, Key key) {
    for (Binding binding = 0; binding < BIND_COUNT; binding++)
        if (bindings->of[binding] == key)
            return binding <= BIND_LEFT ? (Direction)binding : DIR_NONE;
    return find(key >= PRESS_UP ? arrows : hjkl, key);
}

Key key_of_person(const Bindings *bindings, int person, Direction direction) {
    if (person == 0)
        return arrows[direction];
    return person == 1 ? bindings->of[direction]
                       : bindings_shortcut(bindings, ijkl[direction], true);
}

Steering steering_of(const Bindings *bindings, const Input *input, int people) {
    const Steering nobody = {.direction = DIR_NONE};
    if (people == 0 || input->kind > INPUT_SWIPE)
        return nobody;
    if (people == 1 || input->kind == INPUT_SWIPE)
        return (Steering){.direction = key_direction(bindings, input->key)};
    // Controllers start from the last person, who may have no keys.
    if (input->kind == INPUT_PAD)
        return (Steering){.person = people - 1 - (int)((unsigned)input->index % (unsigned)people),
                          .direction = find(arrows, input->key)};

    for (int person = 0; person < MIN(people, PEOPLE_WITH_KEYS); person++)
        for (Direction direction = 0; direction < DIR_NONE; direction++)
            if (key_of_person(bindings, person, direction) == input->key)
                return (Steering){.person = person, .direction = direction};
    return nobody;
}
