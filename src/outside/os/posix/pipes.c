#include "os/pipes.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

void pipe_stop_blocking(int fd) {
    if (fd >= 0)
        fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
}

static ptrdiff_t outcome(ssize_t count) {
    return count >= 0 ? count : errno == EAGAIN || errno == EINTR ? 0 : PIPE_CLOSED;
}

ptrdiff_t pipe_read(int fd, char *bytes, size_t room) {
    ssize_t count = read(fd, bytes, room);
    return count == 0 ? PIPE_CLOSED : outcome(count);
}

ptrdiff_t pipe_write(int fd, const char *bytes, size_t size) {
    return outcome(write(fd, bytes, size));
}

void pipes_wait(int reader, int other_reader, int writer, int wait_ms) {
    struct pollfd pipes[] = {{.fd = reader, .events = POLLIN},
                             {.fd = other_reader, .events = POLLIN},
                             {.fd = writer, .events = POLLOUT}};
    poll(pipes, COUNT_OF(pipes), wait_ms);
}
