#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for F_SETPIPE_SZ

#include "os/process.h"

#include "base/memory.h"
#include "os/posix/process_guard.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

static char *own_path(void) {
#ifdef __APPLE__
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath("/proc/self/exe", NULL);
#endif
}

char *process_find_helper(const char *name) {
    // As seen from bin/snake, and from another helper.
    static const char *const folders[] = {"../libexec/snake", "../../libexec/snake"};
    char *self = own_path(), *found = NULL;
    for (int i = 0; self && !found && i < COUNT_OF(folders); i++) {
        Text path = {0};
        text_add(&path, "%.*s/%s/%s", (int)(strrchr(self, '/') - self), self, folders[i], name);
        if (access(path.chars, X_OK) == 0)
            found = realpath(path.chars, NULL);
        free(path.chars);
    }
    free(self);
    return found;
}

void process_become(const char *const arguments[], Error *error) {
    execv(arguments[0], (char **)arguments);
    fail(error, "cannot run %.300s: %s", arguments[0], strerror(errno));
}

int64_t process_own_id(void) {
    return getpid();
}

bool process_is_gone(int64_t id) {
    return kill((pid_t)id, 0) != 0 && errno == ESRCH;
}

static void close_once(int *fd) {
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

// Both ends are close-on-exec, and never take the place of a closed standard stream.
static bool open_pipe(int *reader, int *writer) {
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    *reader = fcntl(ends[0], F_DUPFD_CLOEXEC, GUARD_FD_COUNT);
    *writer = fcntl(ends[1], F_DUPFD_CLOEXEC, GUARD_FD_COUNT);
    close(ends[0]);
    close(ends[1]);
    return *reader >= 0 && *writer >= 0;
}

typedef void Guard(const char *const arguments[], const int fds[GUARD_FD_COUNT]);

static pid_t fork_into(Guard *guard, const char *const arguments[], const int fds[]) {
    // None of our signal handlers may run in the copy.
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t id = fork();
    if (id == 0)
        guard(arguments, fds);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return id;
}

// Sets errno on failure.
static bool start_guard(Process *process, const char *const arguments[], const int fds[]) {
    pid_t id = fork_into(guard_run, arguments, fds);
    if (id < 0)
        return false;
    setpgid(id, id); // as it does itself, in case we need the group first
    process->child = id;
    return true;
}

bool process_start(Process *process, const char *const arguments[], bool pipes_errors,
                   Error *error) {
    *process = (Process){.input = -1, .output = -1, .errors = -1, .lifeline = -1};
    signal(SIGPIPE, SIG_IGN);
    int fds[GUARD_FD_COUNT] = {-1, -1, -1, -1}, lifeline = -1;
    bool started = open_pipe(&fds[GUARD_INPUT], &process->input) &&
                   open_pipe(&process->output, &fds[GUARD_OUTPUT]) &&
                   (!pipes_errors || open_pipe(&process->errors, &fds[GUARD_ERRORS])) &&
                   open_pipe(&fds[GUARD_LIFELINE], &lifeline) &&
                   start_guard(process, arguments, fds);
    process->lifeline = lifeline;
    if (!started) {
        fail(error, "cannot start %s: %s", arguments[0], strerror(errno));
        process_end(process, 0);
    }
    for (int i = 0; i < GUARD_FD_COUNT; i++)
        close_once(&fds[i]);
#ifdef F_SETPIPE_SZ
    // Where it is allowed, even the state of the largest board goes in one write.
    if (started)
        fcntl(process->input, F_SETPIPE_SZ, 1024 * 1024);
#endif
    return started;
}

bool process_start_shell(Process *process, const char *command, bool pipes_errors, Error *error) {
    return process_start(process, (const char *[]){"/bin/sh", "-c", command, NULL}, pipes_errors,
                         error);
}

void process_kill(const Process *process) {
    if (process->child)
        kill(-(pid_t)process->child, SIGKILL);
}

void process_close_input(Process *process) {
    close_once(&process->input);
}

// `flags` is WNOHANG or 0.
static void try_to_reap(Process *process, int flags) {
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)process->child, &info, WEXITED | WNOWAIT | flags) != 0) {
        process->child = errno == EINTR ? process->child : 0;
    } else if (info.si_pid != 0) {
        // Until the guard is reaped its number cannot be reused, so this hits nothing else.
        process_kill(process);
        int status = 0;
        waitpid((pid_t)process->child, &status, 0);
        process->status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
        process->signal = MAX(process->status - SIGNALLED, 0);
        process->child = 0;
    }
}

bool process_wait(Process *process, int wait_ms) {
    // POSIX has no wait with a time limit.
    for (int waited = 0; process->child && waited <= wait_ms; waited++) {
        if (waited > 0)
            poll(NULL, 0, 1);
        try_to_reap(process, WNOHANG);
    }
    return !process->child;
}

void process_end(Process *process, int grace_ms) {
    process_close_input(process);
    process_wait(process, grace_ms);
    close_once(&(int){(int)process->lifeline});
    process->lifeline = -1;
    if (process->child)
        kill((pid_t)process->child, SIGCONT); // the child may have stopped its whole group
    while (process->child)
        try_to_reap(process, 0);
    close_once(&process->output);
    close_once(&process->errors);
}

int process_start_free(const char *const arguments[], Error *error) {
    int fds[GUARD_FD_COUNT] = {-1, -1, -1, -1}, input = -1, output = -1;
    pid_t id = -1;
    if (open_pipe(&fds[GUARD_INPUT], &input) && open_pipe(&output, &fds[GUARD_OUTPUT])) {
        fds[GUARD_ERRORS] = fds[GUARD_OUTPUT];
        id = fork_into(guard_set_free, arguments, fds);
    }
    if (id < 0) {
        fail(error, "cannot start %s: %s", arguments[0], strerror(errno));
        close_once(&output);
    }
    while (id > 0 && waitpid(id, NULL, 0) < 0 && errno == EINTR)
        continue;
    close_once(&fds[GUARD_INPUT]);
    close_once(&fds[GUARD_OUTPUT]);
    close_once(&input);
    return output;
}
