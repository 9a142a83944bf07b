// The terminal front end.
#pragma once

#include "host/host.h"

// False on Windows.
extern const bool terminal_is_built;

// Plays until the app is done. `stop_signal` is the signal that ended it, or 0.
// Fails, before the app has done anything, if there is no usable terminal.
bool terminal_run(Host *host, int *stop_signal, Error *error);
