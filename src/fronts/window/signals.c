// A handler may not call SDL, so it writes to a pipe that a thread is reading.
#include "window/signals.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const int stop_signals[] = {SIGTERM, SIGHUP, SIGINT};
static int ends[2];
static SDL_Thread *reader;
static Uint32 stop_event;

static void on_signal(int number) {
    int saved = errno;
    (void)!write(ends[1], &(char){(char)number}, 1);
    errno = saved;
}

static int forward(void *unused) {
    (void)unused;
    char byte;
    for (ssize_t count; (count = read(ends[0], &byte, 1)) > 0 || (count < 0 && errno == EINTR);)
        if (count > 0)
            SDL_PushEvent(&(SDL_Event){.type = stop_event});
    return 0;
}

static void handle_with(void (*handler)(int)) {
    for (int i = 0; i < COUNT_OF(stop_signals); i++)
        sigaction(stop_signals[i],
                  &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

void signals_start(Uint32 event_type) {
    stop_event = event_type;
    if (pipe(ends) != 0)
        return;
    for (int i = 0; i < 2; i++)
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    // A handler must never wait.
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    reader = SDL_CreateThread(forward, "signals", NULL);
    if (reader) {
        handle_with(on_signal);
    } else {
        close(ends[0]);
        close(ends[1]);
    }
}

void signals_stop(void) {
    if (!reader)
        return;
    // The game is being saved, which a second signal must not cut short.
    handle_with(SIG_IGN);
    close(ends[1]);
    SDL_WaitThread(reader, NULL);
    close(ends[0]);
    reader = NULL;
}
