// The ends of the pipes to and from a Process.
#pragma once

#include <stddef.h>

enum { PIPE_CLOSED = -1 };

// Accepts -1, for no pipe.
void pipe_stop_blocking(int fd);

// Each returns a count of bytes, which is 0 if the pipe is not ready, or PIPE_CLOSED.
ptrdiff_t pipe_read(int fd, char *bytes, size_t room);
ptrdiff_t pipe_write(int fd, const char *bytes, size_t size);

// Waits up to `wait_ms` for one of them to be ready, and may return sooner. Any may be -1.
void pipes_wait(int reader, int other_reader, int writer, int wait_ms);
