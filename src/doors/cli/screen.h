// The commands that run the app: playing, `replay`, `level edit`, `host` and `join`.
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "host/host.h"

typedef bool WindowRunner(Host *host, Error *error);

// Only snake-window has a `run_window`. With NULL, this hands over to that
// program if a window is wanted. Both fall back on the terminal.
ExitStatus run_on_screen(const Options *options, WindowRunner *run_window);
