// The desktop front end.
#pragma once

#include "host/host.h"

// Plays until the app is done. Fails, before the app has done anything, if no
// window can open.
bool window_run(Host *host, Error *error);
