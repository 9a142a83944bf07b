// Turns SIGTERM, SIGHUP and SIGINT into an SDL event.
#pragma once

#include <SDL.h>

// SDL's events must be running from the one to the other.
void signals_start(Uint32 event_type);
void signals_stop(void);
