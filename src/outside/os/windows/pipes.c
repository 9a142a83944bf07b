#include "os/pipes.h"

#include "base/memory.h"
#include "os/clock.h"
#include "os/windows/win32.h"

// A pipe that does not block takes all of a write or none, so a long one goes in pieces.
enum { PIECE_BYTES = 4096, SPIN_MS = 2 };

void pipe_stop_blocking(int fd) {
    if (fd >= 0)
        SetNamedPipeHandleState(win32_handle(fd), &(DWORD){PIPE_NOWAIT}, NULL, NULL);
}

ptrdiff_t pipe_read(int fd, char *bytes, size_t room) {
    DWORD count = 0;
    if (ReadFile(win32_handle(fd), bytes, (DWORD)room, &count, NULL))
        return count;
    return GetLastError() == ERROR_NO_DATA ? 0 : PIPE_CLOSED;
}

ptrdiff_t pipe_write(int fd, const char *bytes, size_t size) {
    size_t done = 0;
    for (DWORD count = 1; done < size && count > 0; done += count)
        if (!WriteFile(win32_handle(fd), bytes + done, (DWORD)MIN(size - done, PIECE_BYTES), &count,
                       NULL))
            return PIPE_CLOSED;
    return (ptrdiff_t)done;
}

static bool has_news(int fd) {
    DWORD count = 0;
    return fd >= 0 && (!PeekNamedPipe(win32_handle(fd), NULL, 0, NULL, &count, NULL) || count > 0);
}

// Windows cannot wait for such pipes. Its shortest sleep may last 16 ms, and most bots answer far
// sooner, so at first this only gives way to other threads.
void pipes_wait(int reader, int other_reader, int writer, int wait_ms) {
    Time start = clock_now(),
         limit = MILLISECONDS(writer >= 0 ? MIN(wait_ms, SPIN_MS + 1) : wait_ms);
    for (Time waited = 0; waited < limit && !has_news(reader) && !has_news(other_reader);
         waited = clock_now() - start)
        Sleep(waited < MILLISECONDS(SPIN_MS) ? 0 : 1);
}
