#include "os/bell.h"

#include "os/pipes.h"

#include <fcntl.h>
#include <unistd.h>

bool bell_open(Bell *bell) {
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        pipe_stop_blocking(ends[i]);
    }
    *bell = (Bell){ends[0], ends[1]};
    return true;
}

void bell_close(Bell *bell) {
    close((int)bell->ear);
    close((int)bell->clapper);
}

void bell_ring(Bell *bell) {
    pipe_write((int)bell->clapper, "", 1);
}

void bell_wait(Bell *bell, int wait_ms) {
    char rings[64];
    pipes_wait((int)bell->ear, -1, -1, wait_ms);
    pipe_read((int)bell->ear, rings, sizeof rings);
}
