// What keys are called, what they are bound to, and which snake they steer.
#pragma once

#include "app/settings.h"

// The key of each Binding, as it works on this keyboard. No two are the same.
typedef struct {
    Key of[BIND_COUNT];
} Bindings;

// `layout` is what the keys at the places of W, D, S and A type. Those places steer, unless the
// player has chosen steering keys of their own.
Bindings bindings_for(const Settings *settings, const Key layout[4]);

// Gives a key to a binding. One that had it gets the other's old key, so each keeps a key.
void keys_bind(Key keys[BIND_COUNT], Binding binding, Key key);

// The key for a screen's own shortcut, such as 'f' for faster. If the player has bound that one
// to something which works on the screen, it is a spare key, so that nothing clashes.
Key bindings_shortcut(const Bindings *bindings, Key usual, bool in_play);

// Lower case, since Caps Lock makes no difference to anything but typing.
Key key_fold(Key key);

// The same, and a Cyrillic or Greek letter that is not bound stands for the one at its place.
Key bindings_read(const Bindings *bindings, Key key);

bool key_is_printable(Key key);

// Printable, and not Space.
bool key_is_bindable(Key key);

// To free().
char *key_name(Key key);

// The direction of an arrow, a bound key or hjkl, or DIR_NONE.
Direction key_direction(const Bindings *bindings, Key key);

// Where several people play, the first three have four keys each.
enum { PEOPLE_WITH_KEYS = 3 };
Key key_of_person(const Bindings *bindings, int person, Direction direction);

typedef struct {
    int person; // see live/people.h
    Direction direction;
    bool is_relative; // to the snake, for which up is straight on
} Steering;

// Whom an input steers among `people`. The direction is DIR_NONE if nobody.
Steering steering_of(const Bindings *bindings, const Input *input, int people);
