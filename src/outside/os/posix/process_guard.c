// This runs in a copy of a threaded program, so it makes only async-signal-safe calls.
#include "os/posix/process_guard.h"

#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

// Any other descriptor would hold another child's pipe, or a lock, open.
static void take_descriptors(const int fds[GUARD_FD_COUNT]) {
    for (int i = 0; i < GUARD_FD_COUNT; i++)
        if (fds[i] >= 0 && dup2(fds[i], i) < 0)
            _exit(CANNOT_RUN);
#ifdef SYS_close_range
    if (syscall(SYS_close_range, GUARD_FD_COUNT, ~0U, 0) == 0)
        return;
#endif
    for (int fd = GUARD_FD_COUNT; fd < 65536; fd++)
        close(fd);
}

static _Noreturn void run_child(const char *const arguments[]) {
    sigset_t none;
    sigemptyset(&none);
    close(GUARD_LIFELINE);
    signal(SIGPIPE, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execv(arguments[0], (char **)arguments);
    _exit(CANNOT_RUN);
}

static void wake(int signal_number) {
    (void)signal_number;
}

// Returns the child's status, or -1 if the lifeline closed first.
static int watch(pid_t child) {
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    for (;;) {
        int status = 0;
        for (pid_t id; (id = waitpid(-1, &status, WNOHANG)) > 0;)
            if (id == child)
                return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
        fd_set lifeline;
        FD_ZERO(&lifeline);
        FD_SET(GUARD_LIFELINE, &lifeline);
        if (pselect(GUARD_LIFELINE + 1, &lifeline, NULL, NULL, NULL, &all_but_child) > 0)
            return -1;
    }
}

// On Linux every orphan below us becomes our child, so repeating this reaches even
// those that left the group, as timeout(1) and daemons do. Returns how many it ended.
static int kill_children(void) {
    char list[4096]; // numbers, each followed by a space
    int fd = open("/proc/thread-self/children", O_RDONLY), count = 0;
    ssize_t size = fd < 0 ? 0 : read(fd, list, sizeof list);
    for (pid_t i = 0, id = 0; i < size; i++) {
        if (list[i] == ' ' && kill(id, SIGKILL) == 0 && waitpid(id, NULL, 0) == id)
            count++;
        id = list[i] == ' ' ? 0 : id * 10 + (list[i] - '0');
    }
    if (fd >= 0)
        close(fd);
    return count;
}

void guard_run(const char *const arguments[], const int fds[GUARD_FD_COUNT]) {
    if (setpgid(0, 0) != 0)
        _exit(CANNOT_RUN);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "guard"); // so that killing the game by its name spares it
#endif
    take_descriptors(fds);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    pid_t child = fork();
    if (child == 0)
        run_child(arguments);
    for (int fd = 0; fd < GUARD_LIFELINE; fd++)
        close(fd);

    int status = child < 0 ? CANNOT_RUN : watch(child);
    while (kill_children() > 0)
        continue;
    if (status < 0)
        kill(0, SIGKILL);
    _exit(status);
}

void guard_set_free(const char *const arguments[], const int fds[GUARD_FD_COUNT]) {
    setsid();
    take_descriptors(fds);
    if (fork() == 0)
        run_child(arguments);
    _exit(0);
}
