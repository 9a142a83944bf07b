// A handler may do very little, so it rings a bell that a thread is waiting for.
#include "os/signals.h"

#include "base/memory.h"
#include "os/bell.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>

static const int stop_signals[] = {SIGTERM, SIGHUP, SIGINT};

static struct {
    void (*on_stop)(void *context);
    void *context;
    Bell bell;
    pthread_t thread;
    atomic_bool is_on, has_news;
    atomic_int caught;
} listener;

static void on_signal(int number) {
    int saved = errno;
    listener.caught = number;
    listener.has_news = true;
    bell_ring(&listener.bell);
    errno = saved;
}

static void *forward(void *unused) {
    while (listener.is_on) {
        bell_wait(&listener.bell, -1);
        if (atomic_exchange(&listener.has_news, false))
            listener.on_stop(listener.context);
    }
    return unused;
}

static void handle_with(void (*handler)(int)) {
    for (int i = 0; i < COUNT_OF(stop_signals); i++) {
        struct sigaction before;
        sigaction(stop_signals[i], NULL, &before);
        bool is_under_nohup = stop_signals[i] == SIGHUP && before.sa_handler == SIG_IGN;
        if (!is_under_nohup)
            sigaction(stop_signals[i],
                      &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
    }
}

void signals_start(void (*on_stop)(void *context), void *context) {
    listener.on_stop = on_stop;
    listener.context = context;
    if (!bell_open(&listener.bell))
        return;
    listener.is_on = true;
    if (signals_start_deaf_thread(&listener.thread, forward, NULL)) {
        handle_with(on_signal);
    } else {
        listener.is_on = false;
        bell_close(&listener.bell);
    }
}

void signals_stop(void) {
    if (!atomic_exchange(&listener.is_on, false))
        return;
    handle_with(SIG_IGN);
    bell_ring(&listener.bell);
    pthread_join(listener.thread, NULL);
    bell_close(&listener.bell);
}

int signals_caught(void) {
    return listener.caught;
}

void signals_end_by(int number) {
    if (number) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

void signals_survive_lost_reader(void) {
    signal(SIGPIPE, SIG_IGN);
}

void signals_survive_size_limit(void) {
    signal(SIGXFSZ, SIG_IGN);
}

bool signals_start_deaf_thread(pthread_t *thread, void *(*run)(void *context), void *context) {
    sigset_t blocked, before;
    sigfillset(&blocked);
    // Faults stay unblocked so that a crash still restores the terminal.
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    sigdelset(&blocked, SIGILL);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    bool started = pthread_create(thread, NULL, run, context) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}
