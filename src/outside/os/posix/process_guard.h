// The process that stands between us and a child, for process.c alone. It ends the
// child and all that it started when a pipe from us closes. That needs no signal
// handler in the game, and works after SIGKILL or a crash.
#pragma once

enum { CANNOT_RUN = 127, SIGNALLED = 128 }; // a shell's statuses

// The descriptors that it is given, and their numbers once it has taken them.
enum { GUARD_INPUT, GUARD_OUTPUT, GUARD_ERRORS, GUARD_LIFELINE, GUARD_FD_COUNT };

// Call it just after fork(), with every signal blocked. Each of `fds` is above the
// standard streams, or -1 to keep ours. It exits as a shell would for the child.
_Noreturn void guard_run(const char *const arguments[], const int fds[GUARD_FD_COUNT]);

// The same, for a child that nothing guards. This exits at once, and leaves it an orphan.
_Noreturn void guard_set_free(const char *const arguments[], const int fds[GUARD_FD_COUNT]);
