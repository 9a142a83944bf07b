// Finding and running other programs. Safe to use from several threads at once,
// as long as each Process has one.
#pragma once

#include "base/text.h"

#include <sys/types.h>

// The path, to free(), of a program in libexec/snake beside the running one:
// "snake-net", say. NULL if it is not installed.
char *process_find_helper(const char *name);

// A child, in a process group of its own. All that it starts is killed when it
// exits, and when this process ends in any way, SIGKILL included.
typedef struct {
    int input, output; // blocking pipes to its standard input and from its standard output
    int errors;        // a pipe from its standard error, or -1 if it shares ours
    pid_t group;       // any thread may kill(-group, SIGKILL) until it is waited for
    int lifeline;      // see process_guard.h
    int status;        // for WIFEXITED() and the like; as from a shell, 128 + N is signal N
} Process;

// `arguments` begins with the program's path and ends with NULL. From the first
// call SIGPIPE is ignored, so that writing to a child that has gone is an EPIPE.
bool process_start(Process *process, const char *const arguments[], bool pipes_errors,
                   Error *error);

// Gives the child the end of its input. May be called more than once.
void process_close_input(Process *process);

// Waits up to `wait_ms` for the child to exit, and returns whether it has.
bool process_wait(Process *process, int wait_ms);

// Closes its input, gives it `grace_ms` to exit, kills whatever is left and
// closes the other pipes. `status` is then set.
void process_end(Process *process, int grace_ms);

// Starts a program that outlives this one and its terminal. Returns a pipe from both its standard
// output and its standard error, or -1.
int process_start_free(const char *const arguments[], Error *error);
