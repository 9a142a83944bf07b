// Turns SIGTERM, SIGHUP and SIGINT into an SDL_APP_TERMINATING event.
#pragma once

// SDL's events must be running from the one to the other.
void signals_start(void);
void signals_stop(void);
