// snake.exe has no console of its own, so it borrows that of whoever started it, if there is one.
#include "os/streams.h"

#include "os/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

enum { BUFFER_BYTES = 16384 };

static UINT old_code_page;
static bool nobody_hears;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(old_code_page);
}

static bool is_open(int fd) {
    return GetFileType(win32_handle(fd)) != FILE_TYPE_UNKNOWN;
}

// One that was redirected stays so.
static void open_stream(FILE *stream, int fd, const char *device, const char *mode) {
    if (!is_open(fd) && freopen(device, mode, stream))
        dup2(fileno(stream), fd);
    _setmode(fd, _O_BINARY);
    _setmode(fileno(stream), _O_BINARY);
}

void streams_open(void) {
    AttachConsole(ATTACH_PARENT_PROCESS);
    old_code_page = GetConsoleOutputCP();
    bool has_console = old_code_page != 0;
    nobody_hears = !has_console && !is_open(2);
    open_stream(stdin, 0, has_console ? "CONIN$" : "NUL", "rb");
    open_stream(stdout, 1, has_console ? "CONOUT$" : "NUL", "w+b");
    open_stream(stderr, 2, has_console ? "CONOUT$" : "NUL", "w+b");
    // Unbuffered, a console would get one byte at a time, which is slow and splits characters.
    setvbuf(stdout, NULL, _IOFBF, BUFFER_BYTES);
    setvbuf(stderr, NULL, _IOFBF, BUFFER_BYTES);
    if (has_console && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    // For the progress bar.
    DWORD mode;
    if (GetConsoleMode(win32_handle(2), &mode))
        SetConsoleMode(win32_handle(2), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// isatty() is true of NUL too.
bool stream_is_terminal(FILE *stream) {
    return GetConsoleMode(win32_handle(fileno(stream)), &(DWORD){0});
}

bool stream_lost_its_reader(int code) {
    return code == EPIPE || (code == EINVAL && GetFileType(win32_handle(1)) == FILE_TYPE_PIPE);
}

void streams_alert(const char *text) {
    if (nobody_hears)
        MessageBoxA(NULL, text, "Snake", MB_ICONERROR);
}
