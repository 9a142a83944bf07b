// Being told to stop from outside: by SIGTERM, SIGHUP or SIGINT, or on Windows by Ctrl-C or
// the closing of the console. And the other signals that must not end the game.
#pragma once

#include <pthread.h>
#include <stdbool.h>

// Calls `on_stop`, on another thread, for each one that comes before signals_stop().
void signals_start(void (*on_stop)(void *context), void *context);

// Later ones are ignored, since the game is being saved.
void signals_stop(void);

// The latest that came, or 0.
int signals_caught(void);

// Ends the program as the signal would have, so that whoever started it sees why. 0 does nothing.
void signals_end_by(int number);

// Each makes it only a failed write: to a pipe with no reader, or past a limit on file size.
void signals_survive_lost_reader(void);
void signals_survive_size_limit(void);

// Starts a thread that leaves signals to the others, and survives both kinds of failed write.
bool signals_start_deaf_thread(pthread_t *thread, void *(*run)(void *context), void *context);
