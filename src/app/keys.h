// What keys are called, and which snake they steer.
#pragma once

#include "app/settings.h"

// Caps Lock makes no difference to anything but typing.
Key key_fold(Key key);

bool key_is_printable(Key key);

// Printable, and not one whose meaning is fixed.
bool key_is_bindable(Key key);

// To free().
char *key_name(Key key);

// The direction of an arrow, a bound key or hjkl, or DIR_NONE.
Direction key_direction(const Settings *settings, Key key);

typedef struct {
    int person; // counting the human seats only
    Direction direction;
} Steering;

// Whom an input steers among `people`. The direction is DIR_NONE if nobody.
Steering steering_of(const Settings *settings, const Input *input, int people);
