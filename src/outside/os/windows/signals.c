#include "os/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

static struct {
    pthread_mutex_t mutex;
    void (*on_stop)(void *context); // or NULL
    void *context;
    atomic_int caught;
} listener = {.mutex = PTHREAD_MUTEX_INITIALIZER};

// Windows calls it on a new thread.
static BOOL WINAPI on_console_event(DWORD event) {
    bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    listener.caught = is_key ? SIGINT : SIGTERM;
    pthread_mutex_lock(&listener.mutex);
    if (listener.on_stop)
        listener.on_stop(listener.context);
    pthread_mutex_unlock(&listener.mutex);
    // When the console closes, the program is ended as soon as this returns, or in a few seconds.
    if (!is_key)
        Sleep(INFINITE);
    return TRUE;
}

void signals_start(void (*on_stop)(void *context), void *context) {
    listener.on_stop = on_stop;
    listener.context = context;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void signals_stop(void) {
    pthread_mutex_lock(&listener.mutex);
    listener.on_stop = NULL;
    pthread_mutex_unlock(&listener.mutex);
}

int signals_caught(void) {
    return listener.caught;
}

void signals_end_by(int number) {
    if (number)
        exit((int)STATUS_CONTROL_C_EXIT);
}

// On Windows, a write that fails is never more than that.

void signals_survive_lost_reader(void) {
}

void signals_survive_size_limit(void) {
}

bool signals_start_deaf_thread(pthread_t *thread, void *(*run)(void *context), void *context) {
    return pthread_create(thread, NULL, run, context) == 0;
}
