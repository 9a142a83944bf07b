#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for F_SETPIPE_SZ

#include "host/process.h"

#include "engine/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
extern char **environ;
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
    *reader = fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    *writer = fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(ends[0]);
    close(ends[1]);
    return *reader >= 0 && *writer >= 0;
}

// A stream of -1 is inherited, and a group of 0 is a new one. Sets errno on failure.
static bool spawn(pid_t *id, const char *const arguments[], const int streams[3], pid_t group) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    if (posix_spawn_file_actions_init(&actions) != 0 || posix_spawnattr_init(&attributes) != 0)
        abort(); // out of memory

    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP);
    int problem = 0;
    for (int i = 0; i < 3 && !problem; i++)
        if (streams[i] >= 0)
            problem = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    if (!problem)
        problem = posix_spawn(id, arguments[0], &actions, &attributes, (char **)arguments, environ);

    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    errno = problem;
    return !problem;
}

// The group's leader is a shell that kills it when a pipe from us closes. That
// needs no signal handler here, and works after SIGKILL or a crash.
static bool start_guard(Process *process) {
    static const char *const guard[] = {"/bin/sh", "-c",
                                        "trap '' HUP INT TERM; read -r _; kill -s KILL 0", NULL};
    int streams[3] = {-1, -1, -1};
    bool started =
        open_pipe(&streams[0], &process->lifeline) && spawn(&process->group, guard, streams, 0);
    close_once(&streams[0]);
    return started;
}

static bool start_child(Process *process, const char *const arguments[], bool pipes_errors) {
    int streams[3] = {-1, -1, -1};
    bool started = open_pipe(&streams[0], &process->input) &&
                   open_pipe(&process->output, &streams[1]) &&
                   (!pipes_errors || open_pipe(&process->errors, &streams[2])) &&
                   spawn(&process->id, arguments, streams, process->group);
    for (int i = 0; i < 3; i++)
        close_once(&streams[i]);
    return started;
}

bool process_start(Process *process, const char *const arguments[], bool pipes_errors,
                   Error *error) {
    // Keeps another thread's child from inheriting a pipe that is not yet close-on-exec.
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    *process = (Process){.input = -1, .output = -1, .errors = -1, .lifeline = -1};
    pthread_mutex_lock(&starting);
    signal(SIGPIPE, SIG_IGN);
    bool started = start_guard(process) && start_child(process, arguments, pipes_errors);
    if (!started)
        fail(error, "cannot start %s: %s", arguments[0], strerror(errno));
    pthread_mutex_unlock(&starting);

    if (!started) {
        process->has_exited = true;
        process_end(process, 0);
        return false;
    }
#ifdef F_SETPIPE_SZ
    // Where it is allowed, even the state of the largest board goes in one write.
    fcntl(process->input, F_SETPIPE_SZ, 1024 * 1024);
#endif
    return true;
}

void process_close_input(Process *process) {
    close_once(&process->input);
}

bool process_wait(Process *process, int wait_ms) {
    // POSIX has no wait with a time limit.
    for (int waited = 0; !process->has_exited; waited++) {
        process->has_exited = waitpid(process->id, &process->status, WNOHANG) != 0;
        if (process->has_exited || waited >= wait_ms)
            break;
        poll(NULL, 0, 1);
    }
    return process->has_exited;
}

// Until it is reaped its number cannot be reused, so this hits nothing else.
static void kill_and_reap(pid_t id, int *status) {
    kill(-id, SIGKILL);
    kill(id, SIGKILL);
    while (waitpid(id, status, 0) < 0 && errno == EINTR)
        continue;
}

void process_end(Process *process, int grace_ms) {
    process_close_input(process);
    // The child may have made a group of its own, as timeout(1) does.
    if (!process_wait(process, grace_ms))
        kill_and_reap(process->id, &process->status);
    process->has_exited = true;
    if (process->group > 0)
        kill_and_reap(process->group, NULL);
    process->group = 0;
    close_once(&process->output);
    close_once(&process->errors);
    close_once(&process->lifeline);
}
