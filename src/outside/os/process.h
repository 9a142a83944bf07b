// Finding and running other programs. Safe to use from several threads at once,
// as long as each Process has one.
#pragma once

#include "base/text.h"

// The path, to free(), of a program in libexec/snake beside the running one:
// "snake-net", say. NULL if it is not installed.
char *process_find_helper(const char *name);

// Hands over to another program, whose exit status becomes ours. It returns only on failure.
// Here and below, `arguments` begins with the program's path and ends with NULL.
void process_become(const char *const arguments[], Error *error);

int64_t process_own_id(void);

// Whether it is certain that no running program has this id.
bool process_is_gone(int64_t id);

// A child, in a group of its own. All that it starts is killed when it exits, and when this
// process ends in any way, SIGKILL included.
typedef struct {
    int input, output;        // blocking pipes to its standard input and from its standard output
    int errors;               // a pipe from its standard error, or -1 if it shares ours
    int status;               // its exit status, which is 0 only if all went well
    int signal;               // that ended it, or 0
    intptr_t child, lifeline; // the system's own; `child` is 0 once it has been waited for
} Process;

// From the first call, writing to a child that has gone is only an error.
bool process_start(Process *process, const char *const arguments[], bool pipes_errors,
                   Error *error);

// The same, for a line of the system's shell: sh, or cmd.exe.
bool process_start_shell(Process *process, const char *command, bool pipes_errors, Error *error);

// Any thread may call this, while no other waits for the child or ends it.
void process_kill(const Process *process);

// Gives the child the end of its input. May be called more than once.
void process_close_input(Process *process);

// Waits up to `wait_ms` for the child to exit, and returns whether it has.
bool process_wait(Process *process, int wait_ms);

// Closes its input, gives it `grace_ms` to exit, kills whatever is left and
// closes the other pipes. `status` and `signal` are then set.
void process_end(Process *process, int grace_ms);

// Starts a program that outlives this one and its terminal. Returns a pipe from both its standard
// output and its standard error, or -1. It is for hosting, which Windows lacks.
int process_start_free(const char *const arguments[], Error *error);
